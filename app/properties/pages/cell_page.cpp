#include "app/properties/pages/pages.h"
#include "app/properties/shape_chooser.h"
#include "app/state/tile_icons.h"
#include "app/widgets/theme.h"
#include "core/edit/cells/pins.h"
#include "core/formats/rpgmaker/origin.h"
#include "core/formats/rpgmaker/tile_ids.h"
#include "core/terrain/neighbourhood.h"

#include <QPainter>

namespace tilewright {
namespace {

/// A cell's picture, in a ring of squares that are lit where the neighbour is joined.
class NeighbourDiagram : public QWidget {
public:
    NeighbourDiagram() {
        setFixedSize(3 * pitch, 3 * pitch);
        describe(this, Tr::tr("Joined neighbours"));
    }

    void display(const QIcon& picture, autotile::Mask mask) {
        m_picture = picture;
        m_mask = mask;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const auto square = [](int dx, int dy) {
            return QRect((dx + 1) * pitch, (dy + 1) * pitch, pitch - 2, pitch - 2);
        };
        QPainter painter(this);
        paintChequer(painter, square(0, 0));
        m_picture.paint(&painter, square(0, 0));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        for (const autotile::Neighbour& neighbour : autotile::neighbours) {
            const ThemeColors& colors = themeColors();
            painter.setBrush((m_mask & neighbour.bit) != 0
                                 ? colors.accent
                                 : mixed(colors.window, colors.text, 0.12F));
            painter.drawRoundedRect(square(neighbour.dx, neighbour.dy).adjusted(3, 3, -3, -3), 3,
                                    3);
        }
    }

private:
    static constexpr int pitch = 28;

    QIcon m_picture;
    autotile::Mask m_mask = 0;
};

/// For a map that is not RPG Maker's, the ID that the cell would have in XP's slot of that number.
QString makerIdLine(const Map& map, Cell cell) {
    if (const std::optional<rpgmaker::Maker> maker = rpgmaker::makerOf(map)) {
        const std::optional<int> id = rpgmaker::idOfCell(*maker, cell);
        return id ? Tr::tr("RPG Maker ID %1").arg(*id) : QString();
    }
    const Terrain* terrain = cell.isTerrain() ? map.tileset.terrain(cell.terrain()) : nullptr;
    if (!terrain || terrain->family != Family::Blob ||
        static_cast<int>(terrain->id) >= rpgmaker::xpSlots)
        return {};
    return Tr::tr("RPG Maker XP ID %1")
        .arg(autotile::xpTileId(static_cast<int>(terrain->id), cell.shape()));
}

QStringList terrainLines(const Terrain& terrain, Cell cell, autotile::Mask mask) {
    QStringList lines{terrain.name, Tr::tr("Mask %1").arg(int{mask})};
    if (terrain.family != Family::Corner)
        lines.append(
            (cell.isPinned() ? Tr::tr("Shape %1, pinned") : Tr::tr("Shape %1")).arg(cell.shape()));
    return lines;
}

class CellPage : public PropertyPage {
public:
    explicit CellPage(Shell& shell)
        : PropertyPage(shell),
          m_diagram(new NeighbourDiagram),
          m_facts(new QLabel),
          m_choose(new QPushButton(Tr::tr("Choose Shape…"))) {
        m_facts->setTextFormat(Qt::PlainText);
        m_facts->setObjectName(QStringLiteral("cell facts"));
        m_facts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_facts->setTextInteractionFlags(Qt::TextSelectableByMouse);
        auto* row = new QHBoxLayout;
        row->setSpacing(10);
        row->addWidget(m_diagram);
        row->addWidget(m_facts, 1);
        form()->addRow(row);
        form()->addRow(m_choose);
        describe(m_choose, m_choose->text(),
                 Tr::tr("Select one cell to keep it here while the pointer moves"));
        connect(m_choose, &QPushButton::clicked, this, [this] {
            chooseShape(this->shell(), session(), m_pos.value_or(CellPos{}),
                        m_choose->mapToGlobal(QPoint()));
        });
    }

    std::optional<QString> present(const MapSession& session) override {
        if (const std::optional<CellPos> pos = cellOfInterest(session))
            m_pos = pos;
        const Map& map = session.map();
        const CellGrid* grid = map.grid(session.currentLayer());
        if (!grid || !m_pos || !map.bounds().contains(*m_pos))
            return std::nullopt;
        display(map, *session.atlas(), *grid, *m_pos);
        return QStringLiteral("%1, %2").arg(m_pos->x).arg(m_pos->y);
    }

private:
    void display(const Map& map, const TileAtlas& atlas, const CellGrid& grid, CellPos pos) {
        const Cell cell = grid.at(pos);
        const autotile::Mask mask = maskAt(map, grid, pos);
        QStringList lines{Tr::tr("Empty")};
        QIcon picture;
        if (const Terrain* terrain =
                cell.isTerrain() ? map.tileset.terrain(cell.terrain()) : nullptr) {
            lines = terrainLines(*terrain, cell, mask);
            picture = terrain->family == Family::Corner
                          ? fillIcon(atlas, *terrain)
                          : shapeIcon(atlas, terrain->id, cell.shape());
        } else if (const TileSheet* sheet =
                       cell.isTile() ? map.tileset.sheet(cell.tile().sheet) : nullptr) {
            lines = QStringList{
                sheet->name,
                Tr::tr("Column %1, row %2").arg(cell.tile().pos.column).arg(cell.tile().pos.row)};
            picture = pictureIcon(atlas.tile(cell.tile()));
        }
        lines.append(makerIdLine(map, cell));
        m_facts->setText(lines.join(u'\n').trimmed());
        m_diagram->display(picture, mask);
        m_choose->setEnabled(canPin(map.tileset, cell));
    }

    NeighbourDiagram* m_diagram;
    QLabel* m_facts;
    QPushButton* m_choose;
    /// Stays when the pointer leaves the map.
    std::optional<CellPos> m_pos;
};

} // namespace

PropertyPage* newCellPage(Shell& shell) {
    return new CellPage(shell);
}

} // namespace tilewright
