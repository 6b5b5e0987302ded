#include "app/cli/resolve_command.h"

#include "app/cli/console.h"
#include "app/cli/map_arguments.h"
#include "core/base/tr.h"

#include <charconv>

namespace tilewright {
namespace {

struct Scheme {
    const char* name;
    /// Values along each side of a cell.
    int density;
    std::vector<int> (*resolve)(autotile::Occupancy, Outside);
};

template <Family Shapes>
std::vector<int> shapesOfFamily(autotile::Occupancy grid, Outside outside) {
    return autotile::resolve(grid, {Shapes, outside});
}

std::vector<int> xpTileIds(autotile::Occupancy grid, Outside outside) {
    std::vector<int> values = shapesOfFamily<Family::Blob>(grid, outside);
    for (int& value : values)
        value = value == autotile::noTerrain ? autotile::xpFirstPlainTileId
                                             : autotile::xpTileId(0, value);
    return values;
}

std::vector<int> oracleHalfTiles(autotile::Occupancy grid, Outside outside) {
    return autotile::resolveHalfTiles(grid, outside, true);
}

constexpr auto schemes = std::to_array<Scheme>({{"xp", 1, shapesOfFamily<Family::Blob>},
                                                {"xp-tiles", 1, xpTileIds},
                                                {"mask", 1, autotile::resolveMasks},
                                                {"edge", 1, shapesOfFamily<Family::Edge>},
                                                {"half-tiles", 2, oracleHalfTiles}});

QStringList schemeNames() {
    QStringList names;
    for (const Scheme& scheme : schemes)
        names.append(scheme.name);
    return names;
}

Result<void> printRows(std::span<const int> values, std::size_t width) {
    constexpr std::size_t longestValue = 4;
    std::vector<char> line(width * (longestValue + 1));
    for (; !values.empty(); values = values.subspan(width)) {
        char* end = line.data();
        for (const int value : values.first(width)) {
            end = std::to_chars(end, end + longestValue, value).ptr;
            *end++ = ',';
        }
        end[-1] = '\n';
        TW_TRY(print({line.data(), end}));
    }
    return {};
}

Result<void> runResolve(Invocation& call) {
    TW_ASSIGN(const auto chosen, call.choice("scheme", schemeNames()));
    TW_ASSIGN(const auto outside, call.enumerator<Outside>("outside"));
    TW_ASSIGN(const CellPattern pattern, readGridArgument(call.argument(0)));
    const Scheme& scheme = schemes[chosen.value_or(0)];
    const std::vector<std::uint8_t> cells = pattern.occupancy();
    return printRows(scheme.resolve({cells, pattern.size.width, pattern.size.height},
                                    outside.value_or(Outside::Joined)),
                     static_cast<std::size_t>(pattern.size.width) * scheme.density);
}

} // namespace

Command resolveCommand() {
    return {"resolve",
            Tr::tr("Prints the shape of each cell of a grid, or -1 where it has no terrain."),
            {{"GRID", Tr::tr("Rows of # and . or of 1 and 0, a black-and-white image, or - for "
                             "standard input.")}},
            {{"scheme",
              Tr::tr("One of %1. The first is the default.").arg(schemeNames().join(", ")), "S"},
             outsideOption()},
            "cave.txt --scheme xp-tiles --outside open",
            runResolve};
}

} // namespace tilewright
