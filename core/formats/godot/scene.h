#pragma once

#include "core/formats/exporting/export_names.h"
#include "core/formats/exporting/numbered_map.h"
#include "core/formats/exporting/text_output.h"
#include "core/formats/godot/scene_values.h"

#include <deque>

namespace tilewright::godot {

/// The words in which Godot 3 and 4 differ.
struct Dialect {
    int version = 0;
    int format = 0;
    QByteArray textureType;
    QByteArray pointArrayType;
    QByteArray spriteType;
    QByteArray markerType;
    QByteArray tileMapType;
    QByteArray sortingType;
    /// Lines for the root node, for a node that sorts its children by y, and for a tile map whose
    /// tiles are not to collide.
    QByteArray rootSettings;
    QByteArray sortingSettings;
    QByteArray intangibleSettings;
    /// Put around a resource's number to make its id.
    QByteArray idQuote;
};

struct Node {
    /// From the root, which is ".".
    QString path;
    /// Its heading and settings.
    QByteArray lines;
    Entries metadata{};
    /// Its cells, which are too many to hold.
    const Plane* plane = nullptr;
    UniqueNames childNames{};

    void set(const QByteArray& key, const QByteArray& value) {
        lines += key + " = " + value + '\n';
    }
    QByteArray pathTo(const Node& other) const;
};

/// A scene file in the making. Resources go straight to the file; nodes wait, since they need
/// resources before them and may name nodes after them.
class Scene {
public:
    explicit Scene(Dialect dialect) : m_dialect(std::move(dialect)) {}

    const Dialect& dialect() const { return m_dialect; }

    // Each `add` or `begin` of a resource returns the reference to it.

    /// Before `open`.
    QByteArray addFile(const QByteArray& type, const QString& file);
    /// With a type, the file is no scene but one resource of that type, to be begun last.
    void open(QIODevice& device, const QByteArray& resourceType = {});
    TextOutput& out() { return *m_out; }
    QByteArray beginResource(const char* type);
    void set(QByteArrayView key, QByteArrayView value) { out() << key << " = " << value << '\n'; }

    Node& addRoot(const QString& name);
    Node& add(Node& parent, const QString& name, const QByteArray& type);
    Node& addInstance(Node& parent, const QString& name, const QByteArray& scene);
    const std::deque<Node>& nodes() const { return m_nodes; }

private:
    QByteArray idText(qsizetype number) const;
    Node& addChild(Node& parent, const QString& name, const QByteArray& type,
                   const QByteArray& rest);

    Dialect m_dialect;
    QByteArrayList m_files;
    QByteArray m_resourceType;
    std::unique_ptr<TextOutput> m_out;
    int m_resourceCount = 0;
    std::deque<Node> m_nodes;
};

} // namespace tilewright::godot
