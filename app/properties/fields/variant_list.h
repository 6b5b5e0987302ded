#pragma once

#include "app/fields/row_list.h"
#include "app/fields/value_fields.h"

#include <QLabel>

namespace tilewright {

/// A terrain's other pictures, each with its weight.
class VariantList : public RowList {
public:
    using Report = std::function<void(const QString& label, const TerrainArt&, EditStep)>;

    VariantList(Shell& shell, Report report);

    void display(const MapSession& session, const Terrain& terrain);

private:
    struct Entry {
        enum class Kind { Original, Block, Tile };

        Kind kind = Kind::Original;
        /// In the art's list of that kind.
        int index = 0;
        TilePos pos;
        int shape = 0;

        bool operator==(const Entry&) const = default;
    };

    static QList<Entry> entriesOf(const TerrainArt& art);
    static double& weightOf(TerrainArt& art, const Entry& entry);
    QImage pictureOf(const TileAtlas& atlas, const Entry& entry) const;
    QString captionOf(const Entry& entry) const;
    void addRow(const Entry& entry);
    void add();
    void remove(const Entry& entry);

    Shell& m_shell;
    Report m_report;
    Terrain m_terrain;
    QList<Entry> m_entries;
    QList<NumberField*> m_weights;
    QList<QLabel*> m_pictures;
};

} // namespace tilewright
