#pragma once

#include "core/base/result.h"

#include <QList>
#include <QPoint>
#include <QRgb>

namespace tilewright::godot {

/// A value as Godot's text files spell it.
struct Variant {
    /// A `Call` is a constructor with its arguments, such as `Vector2i(1, 2)`.
    enum class Kind { Null, Bool, Int, Real, Text, Array, Dictionary, Call };

    Kind kind = Kind::Null;
    /// A text, a constructor's name, or a number's digits.
    QString text{};
    double number = 0;
    /// A dictionary's keys and values take turns.
    QList<Variant> items{};

    /// Within a range that sums of a few such numbers do not leave.
    int toInt(int fallback = 0) const;
    QPoint toPoint(QPoint fallback = {}) const;
    QRgb toColor() const;
};

struct Entry {
    QString key;
    Variant value;
};

/// A heading such as `[sub_resource type="TileSet" id="1"]`, and the lines beneath it.
struct Section {
    QString tag;
    QList<Entry> attributes;
    QList<Entry> entries;

    /// Null when absent.
    Variant attribute(QStringView key) const;
    Variant value(QStringView key) const;
};

/// Reads a `.tres` or `.tscn` file.
[[nodiscard]] Result<QList<Section>> parseResourceText(const QByteArray& bytes,
                                                       const QString& file);

} // namespace tilewright::godot
