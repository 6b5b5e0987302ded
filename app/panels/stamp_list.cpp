#include "app/panels/stamp_list.h"

#include "app/panels/panel_parts.h"
#include "app/widgets/controls.h"
#include "app/widgets/thumbnail.h"
#include "core/art/sprites.h"
#include "core/base/tr.h"

#include <QStyledItemDelegate>

namespace tilewright {
namespace {

constexpr QSize stampPlace(64, 64);

/// Draws from the session's atlas, so that only what is on show is ever put together.
class StampDelegate : public QStyledItemDelegate {
public:
    StampDelegate(Shell& shell, QObject* parent) : QStyledItemDelegate(parent), m_shell(shell) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return stampPlace;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter,
                                              option.widget);
        const MapSession* session = m_shell.session();
        if (!session)
            return;
        const NamedStamp stamp = session->map().tileset.stamps.value(index.row());
        const int longest = std::max({1, stamp.size().width, stamp.size().height});
        const QSize cell =
            session->map().tileSize.boundedTo(QSize(1, 1) * std::max(1, 512 / longest));
        paintThumbnail(*painter, option.rect.adjusted(4, 4, -4, -4),
                       stampImage(stamp, *session->atlas(), cell));
    }

private:
    Shell& m_shell;
};

/// As tiles it would cut a hole in the ground, or, being a sprite, not keep to its cell.
bool isBetterAsObject(const NamedStamp& stamp, const MapSession& session) {
    const QList<Layer>& layers = session.map().layers;
    const auto ground =
        std::ranges::find_if(layers, [](const Layer& layer) { return layer.as<GridLayer>(); });
    return stamp.size().area() == 1 || ground == layers.end() ||
           ground->id == session.currentLayer();
}

} // namespace

StampList::StampList(Shell& shell) : m_shell(shell) {
    prepareList(*this, Tr::tr("Stamps"));
    setToolTip(Tr::tr("The brush paints a stamp as tiles. Tile Object places it as one object."));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setItemDelegate(new StampDelegate(shell, this));
    const Workspace* workspace = &shell.workspace();
    connect(workspace, &Workspace::currentChanged, this, &StampList::listStamps);
    connect(workspace, &Workspace::historyChanged, this, &StampList::listStamps);
    connect(workspace, &Workspace::stampChanged, this, &StampList::markChosen);
    connect(workspace, &Workspace::atlasChanged, viewport(), qOverload<>(&QWidget::update));
    connect(this, &QListWidget::itemSelectionChanged, this,
            [this] { choose(selectedItems().isEmpty() ? -1 : currentRow()); });
    connect(this, &QListWidget::itemClicked, this, [this] { choose(currentRow()); });
}

int StampList::chosenIndex(const MapSession& session) {
    const Stamp& chosen = session.stamp();
    if (std::max(chosen.size.width, chosen.size.height) > NamedStamp::largestSide)
        return -1;
    const QList<NamedStamp>& stamps = session.map().tileset.stamps;
    const auto found = stamps.isEmpty()
                           ? stamps.end()
                           : std::ranges::find(stamps, chosen.named({}).rows, &NamedStamp::rows);
    return found == stamps.end() ? -1 : static_cast<int>(found - stamps.begin());
}

void StampList::listStamps() {
    const QList<NamedStamp> stamps =
        m_shell.session() ? m_shell.session()->map().tileset.stamps : QList<NamedStamp>();
    if (std::exchange(m_listed, stamps) != stamps) {
        const QSignalBlocker quiet(this);
        clear();
        for (const NamedStamp& stamp : stamps)
            (new QListWidgetItem(stamp.name, this))->setToolTip(plainToolTip(stamp.name));
    }
    markChosen();
}

void StampList::markChosen() {
    const QSignalBlocker quiet(this);
    const int row = m_shell.session() ? chosenIndex(*m_shell.session()) : -1;
    if (row < 0)
        clearSelection();
    else
        setCurrentRow(row);
}

void StampList::choose(int row) {
    MapSession* session = m_shell.session();
    if (!session || row < 0)
        return;
    const NamedStamp stamp = m_listed[row];
    const bool asObject = isBetterAsObject(stamp, *session);
    session->setStamp(Stamp::from(stamp));
    if (QAction* place = m_shell.action("tool.placeTile"); place && asObject)
        place->trigger();
}

} // namespace tilewright
