#include "app/tiles/collision_page.h"

#include "app/widgets/icons.h"
#include "core/collision/collision_edits.h"
#include "core/collision/polygons.h"
#include "core/collision/tracing.h"

#include <QScrollArea>

namespace tilewright {
namespace {

constexpr int selectingTool = 100;

QString titleOf(const MapObject& outline) {
    const QMap<ObjectShape, QString> kinds{
        {ObjectShape::Point, Tr::tr("Point")},     {ObjectShape::Ellipse, Tr::tr("Ellipse")},
        {ObjectShape::Polygon, Tr::tr("Polygon")}, {ObjectShape::Polyline, Tr::tr("Polyline")},
        {ObjectShape::Text, Tr::tr("Text")},       {ObjectShape::Capsule, Tr::tr("Capsule")}};
    return outline.name.isEmpty() ? kinds.value(outline.shape, Tr::tr("Box")) : outline.name;
}

using TracedTiles = std::vector<std::pair<Cell, Collision>>;

/// By transparency unless there is an inset.
Result<TracedTiles> tracedTiles(const TileGroup& group, const QList<Cell>& tiles,
                                std::optional<int> inset, Task& task) {
    QList<ShapeCollision> shapes;
    if (const Terrain* terrain = group.terrain())
        shapes = inset ? traceInset(*terrain, group.atlas(), *inset)
                       : traceOpaque(*terrain, group.atlas());
    TracedTiles traced;
    for (const Cell tile : tiles) {
        TW_TRY(task.advance(double(traced.size()) / double(tiles.size())));
        const QSize size = group.artSizeOf(tile);
        Collision collision = tile.isTerrain() ? shapes[tile.shape()].collision
                              : inset          ? traceInset(size, *inset)
                                               : traceOpaque(group.pictureOf(tile).scaled(size));
        // A platform that is traced again is still a platform.
        const CollisionShape former = group.collisionOf(tile).value(0);
        for (CollisionShape& shape : collision)
            shape = {shape.outline, former.oneWay, former.physicsLayer};
        traced.emplace_back(tile, collision);
    }
    return traced;
}

} // namespace

CollisionPage::CollisionPage(Shell& shell)
    : m_shell(shell),
      m_inset(spinBox(0, 512, 2, Tr::tr(" px"))),
      m_traceAll(new QPushButton(Tr::tr("Trace All Shapes"))),
      m_paste(iconButton("paste", Tr::tr("Paste onto the selected tiles"))),
      m_remove(iconButton("remove", Tr::tr("Remove Shape"))),
      m_form(new ShapeForm(shell)) {
    m_hint->setFixedHeight(2 * m_hint->fontMetrics().lineSpacing() + 2);
    m_hint->setAlignment(Qt::AlignTop);
    auto* middle = new QVBoxLayout;
    middle->addLayout(newToolRow());
    middle->addWidget(m_canvas, 1);
    middle->addWidget(m_hint);
    middle->addLayout(newTraceRow());
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addLayout(middle, 1);
    layout->addSpacing(6);
    layout->addLayout(newDetails());

    connect(m_canvas, &ShapeCanvas::edited, this,
            [this](const QString& label, const Collision& collision) {
                commit(label, {m_tile}, [&](Cell) { return collision; });
            });
    connect(m_canvas, &ShapeCanvas::choiceChanged, this, &CollisionPage::displayChoice);
    connect(m_canvas, &ShapeCanvas::shapeDrawn, m_tools->button(selectingTool),
            &QAbstractButton::click);
    connect(m_list, &QListWidget::currentRowChanged, m_canvas, &ShapeCanvas::choose);
    connect(m_remove, &QToolButton::clicked, m_canvas, &ShapeCanvas::removeChosen);
    connect(m_tools, &QButtonGroup::idClicked, this, &CollisionPage::displayTool);
    m_tools->button(selectingTool)->click();
}

QLayout* CollisionPage::newToolRow() {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    const auto addTool = [&](int id, const char* icon, const QString& name) {
        QToolButton* button = iconButton(icon, name);
        button->setCheckable(true);
        m_tools->addButton(button, id);
        row->addWidget(button);
    };
    addTool(selectingTool, "object-select", Tr::tr("Select Shapes"));
    addTool(static_cast<int>(ObjectShape::Rectangle), "object-rectangle", Tr::tr("Box"));
    addTool(static_cast<int>(ObjectShape::Polygon), "object-polygon", Tr::tr("Polygon"));
    addTool(static_cast<int>(ObjectShape::Ellipse), "object-ellipse", Tr::tr("Ellipse"));
    auto* snap = new QComboBox;
    describe(snap, Tr::tr("Snap"), Tr::tr("Hold Ctrl to place a point freely."));
    snap->addItem(Tr::tr("No snap"), 0);
    for (const int pixels : {1, 2, 4, 8, 16})
        snap->addItem(Tr::tr("Snap to %1 px").arg(pixels), pixels);
    snap->setCurrentIndex(1);
    connect(snap, &QComboBox::currentIndexChanged, this,
            [this, snap] { m_canvas->setSnap(snap->currentData().toInt()); });
    row->addSpacing(8);
    row->addWidget(snap);
    row->addStretch();

    QToolButton* copy = iconButton("copy", Tr::tr("Copy this tile's shapes"));
    QToolButton* clear = iconButton("eraser", Tr::tr("Clear the selected tiles"));
    copy->setShortcut(QKeySequence::Copy);
    m_paste->setShortcut(QKeySequence::Paste);
    m_paste->setEnabled(false);
    connect(copy, &QToolButton::clicked, this, [this] {
        m_copied = m_group.collisionOf(m_tile);
        m_copiedSize = m_group.artSizeOf(m_tile);
        m_paste->setEnabled(true);
    });
    connect(m_paste, &QToolButton::clicked, this, &CollisionPage::paste);
    connect(clear, &QToolButton::clicked, this, [this] {
        commit(Tr::tr("Clear Collision"), m_chosen(), [](Cell) { return Collision(); });
    });
    for (QToolButton* button : {copy, m_paste, clear})
        row->addWidget(button);
    return row;
}

QLayout* CollisionPage::newTraceRow() {
    describe(m_method, Tr::tr("How to trace"));
    m_method->addItems({Tr::tr("By transparency"), Tr::tr("By an inset")});
    describe(m_inset, Tr::tr("Inset"), Tr::tr("How far inside the border the collision begins"));
    m_inset->hide();
    auto* chosen = new QPushButton(Tr::tr("Trace"));
    describe(chosen, chosen->text(),
             Tr::tr("Gives the selected tiles shapes that follow their art."));
    describe(m_traceAll, m_traceAll->text(),
             Tr::tr("Traces the whole terrain, so that neighbours join without steps."));
    connect(m_method, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_inset->setVisible(index == 1); });
    connect(chosen, &QPushButton::clicked, this, [this] { trace(m_chosen()); });
    connect(m_traceAll, &QPushButton::clicked, this, [this] {
        QList<Cell> all;
        for (int shape = 0; shape < m_group.terrain()->shapeCount(); ++shape)
            all.append(m_tile.withShape(shape));
        trace(all);
    });
    auto* row = new QHBoxLayout;
    row->addWidget(m_method);
    row->addWidget(m_inset);
    row->addStretch();
    for (QPushButton* button : {chosen, m_traceAll}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    return row;
}

QLayout* CollisionPage::newDetails() {
    constexpr int width = 280;
    describe(m_list, Tr::tr("Shapes"));
    m_list->setFixedSize(width, 104);
    auto* scroller = new QScrollArea;
    scroller->setWidget(m_form);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFixedWidth(width);
    auto* heading = new QHBoxLayout;
    heading->addWidget(headingLabel(Tr::tr("Shapes")), 1);
    heading->addWidget(m_remove);
    auto* column = new QVBoxLayout;
    column->addLayout(heading);
    column->addWidget(m_list);
    column->addWidget(scroller, 1);
    return column;
}

void CollisionPage::display(const TileGroup& group, Cell tile,
                            std::function<QList<Cell>()> chosen) {
    const bool isAnother = std::exchange(m_tile, tile) != tile;
    m_group = group;
    m_chosen = std::move(chosen);
    const Collision collision = group.collisionOf(tile);
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        for (const CollisionShape& shape : collision)
            m_list->addItem(titleOf(shape.outline));
    }
    m_traceAll->setVisible(tile.isTerrain());
    m_canvas->display(group.pictureOf(tile), group.artSizeOf(tile), collision,
                      group.tileset().physicsLayers);
    if (isAnother || (m_canvas->chosen() < 0 && collision.size() == 1))
        m_canvas->choose(collision.isEmpty() ? -1 : 0);
    displayChoice();
}

void CollisionPage::displayChoice() {
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentRow(m_canvas->chosen());
    m_remove->setEnabled(m_canvas->chosen() >= 0);
    m_form->display(m_tile, m_canvas->chosen(), m_chosen);
}

void CollisionPage::displayTool() {
    const int id = m_tools->checkedId();
    m_canvas->setTool(id == selectingTool ? std::nullopt
                                          : std::optional(static_cast<ObjectShape>(id)));
    m_hint->setText(id == selectingTool
                        ? Tr::tr("Drag a shape or its points, or draw a box. A double click on a "
                                 "side adds a point, and the right button removes one.")
                    : id == static_cast<int>(ObjectShape::Polygon)
                        ? Tr::tr("Click each corner, and then the first again or Enter.")
                        : Tr::tr("Drag from one corner to the opposite one."));
}

void CollisionPage::trace(const QList<Cell>& tiles) {
    const auto inset =
        m_method->currentIndex() == 1 ? std::optional(m_inset->value()) : std::nullopt;
    MapSession* session = m_shell.session();
    m_shell.runJob(
        Tr::tr("Trace Collision"), session,
        [group = m_group, tiles, inset](Task& task) {
            return tracedTiles(group, tiles, inset, task);
        },
        [session](const TracedTiles& traced) {
            session->document().edit(Tr::tr("Trace Collision"), [&](Map& map) {
                // The terrain or sheet may have been removed meanwhile.
                const auto isKin = [&](Cell member) {
                    return !traced.empty() && TileGroup::areKin(member, traced[0].first);
                };
                if (std::ranges::none_of(TileGroup::allOf(map.tileset), isKin))
                    return;
                for (const auto& [tile, collision] : traced)
                    setCollision(map.tileset, tile, collision, *session->atlas());
            });
        });
}

void CollisionPage::paste() {
    commit(Tr::tr("Paste Collision"), m_chosen(), [this](Cell tile) {
        Collision collision = resized(m_copied, m_copiedSize, m_group.artSizeOf(tile));
        for (CollisionShape& shape : collision) {
            if (!m_group.tileset().physicsLayers.contains(shape.physicsLayer))
                shape.physicsLayer.clear();
        }
        return collision;
    });
}

void CollisionPage::commit(const QString& label, const QList<Cell>& tiles,
                           const std::function<Collision(Cell)>& collisionOf) {
    m_shell.session()->document().edit(label, [&](Map& map) {
        for (const Cell tile : tiles)
            setCollision(map.tileset, tile, collisionOf(tile), m_group.atlas());
    });
}

} // namespace tilewright
