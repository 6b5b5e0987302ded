#pragma once

#include <QImage>
#include <QMap>
#include <QStringList>

namespace tilewright {

/// Reads a Godot 4 text scene and draws its tile layers and sprites by Godot's rules.
/// It shares no code with the exporter, and is itself tested on scenes that Godot saved.
class SceneDecoder {
public:
    struct Section {
        QString file;
        QString tag;
        QMap<QString, QString> attributes;
        /// As they are spelt in the file.
        QMap<QString, QString> values;
    };

    struct PlacedTile {
        QPoint cell;
        const Section* tileSet = nullptr;
        const Section* source = nullptr;
        QPoint atlasCell;
        int alternative = 0;
        int flipBits = 0;

        /// The source's value for this tile, such as "terrain".
        QString value(const QString& name) const;
    };

    /// "res://" stands for `projectFolder`.
    explicit SceneDecoder(const QString& path, QString projectFolder = {});

    QList<const Section*> nodes() const;
    QList<PlacedTile> tilesOf(const Section& node) const;
    /// What Godot would refuse: unknown parents, twin names, undeclared or overlapping tiles.
    QStringList problems() const;
    QImage draw(QRect area, double seconds = 0) const;

    /// In its layer.
    static QPointF centreOf(const PlacedTile& tile);
    static QString unquoted(const QString& spelt);
    static QList<double> numbersIn(const QString& spelt);

private:
    void read(const QString& path);
    QString fileOf(const Section& resource) const;
    const Section* resolve(const Section& user, const QString& key) const;
    const Section* parentOf(const Section& node) const;
    QImage textureOf(const Section& user) const;
    QStringList problemsOfSource(const Section& source) const;
    void drawTile(QPainter& painter, const PlacedTile& tile, double seconds) const;

    QString m_projectFolder;
    QString m_path;
    QList<Section> m_sections;
    mutable QMap<QString, QImage> m_textures;
};

} // namespace tilewright
