#pragma once

#include "core/formats/rpgmaker/data/codec.h"
#include "core/model/map.h"

namespace tilewright::rpgmaker {

/// The file that a map was read from. It is kept among the map's foreign fields, and saving
/// changes in it only what was edited.
struct Origin {
    Maker maker = Maker::Xp;
    QByteArray bytes;
    /// What each tile of `blankSheet` stands for.
    QList<int> blankValues;

    /// `map` must have a maker. `file` is named in errors.
    [[nodiscard]] static Result<Origin> of(const Map& map, const QString& file);
    void storeIn(Map& map) const;
    /// Tells this file's events from those pasted from another.
    QString fingerprint() const;
};

/// Whether both were read from the same bytes.
bool haveSameOrigin(const Map& one, const Map& other);

/// Sets one of the fields that a map keeps under `makerKey`.
void setMakerField(Map& map, QLatin1String key, const QJsonValue& value);
/// Bytes as such a field holds them.
QString packed(const QByteArray& bytes);
[[nodiscard]] Result<QByteArray> unpacked(const QJsonValue& field, const QString& file);

/// The maker whose format has this id.
std::optional<Maker> makerWithKey(const QString& key);
/// Nothing for a map that did not come from RPG Maker.
std::optional<Maker> makerOf(const Map& map);

/// Whether the map came from a file of the kind that this maker writes.
bool cameFrom(const Map& map, Maker maker);

} // namespace tilewright::rpgmaker
