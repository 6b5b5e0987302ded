#include "core/formats/rpgmaker/data/codec.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/rpgmaker/data/json_codec.h"
#include "core/formats/rpgmaker/data/ruby_codec.h"

namespace tilewright::rpgmaker {

std::unique_ptr<Codec> Codec::of(Maker maker) {
    return usesJson(maker) ? jsonCodec() : rubyCodec(maker);
}

std::optional<PlaceParameters> placeParametersOf(Maker maker, int code) {
    constexpr int transferPlayer = 201;
    const int placeEvent = maker == Maker::Xp ? 202 : 203;
    constexpr int placeVehicle = 202;
    if (code == transferPlayer)
        return PlaceParameters{0, 1, 2};
    if (code == placeEvent)
        return PlaceParameters{1, std::nullopt, 2};
    return code == placeVehicle ? std::optional(PlaceParameters{1, 2, 3}) : std::nullopt;
}

tl::unexpected<Error> badField(const QString& field, const DataFile& file) {
    return fail(
        ErrorCode::Malformed,
        Tr::tr("The file is not as RPG Maker writes it: “%1” is missing or damaged.").arg(field),
        file.path);
}

Result<void> checkValueCount(const MapRecord& map, qint64 count, const DataFile& file) {
    TW_TRY(limits::checkMapSize(map.size.width, map.size.height, file.path));
    TW_TRY(limits::checkLayerCount(qint64{map.planes} + 1, file.path));
    if (count >= map.size.area() * map.planes)
        return {};
    return fail(ErrorCode::Malformed,
                Tr::tr("The map is %1x%2 cells, but its data holds only %3 of %4 values.")
                    .arg(map.size.width)
                    .arg(map.size.height)
                    .arg(count)
                    .arg(map.size.area() * map.planes),
                file.path);
}

} // namespace tilewright::rpgmaker
