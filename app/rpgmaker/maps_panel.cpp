#include "app/rpgmaker/maps_panel.h"

#include "app/widgets/controls.h"
#include "app/widgets/empty_state.h"
#include "app/widgets/icons.h"
#include "core/base/tr.h"

#include <QDir>
#include <QKeyEvent>
#include <QPushButton>

namespace tilewright {
namespace {

QWidget* newRtpOffer(QAction* chooseRtp) {
    auto* offer = new QWidget;
    auto* layout = new QVBoxLayout(offer);
    layout->setContentsMargins({});
    layout->addWidget(hintLabel(Tr::tr("Some images were not found.")));
    auto* button = new QPushButton(Tr::tr("Choose RTP Folder…"));
    describe(button, plainLabel(button->text()), chooseRtp->toolTip());
    QObject::connect(button, &QPushButton::clicked, chooseRtp, &QAction::trigger);
    layout->addWidget(button);
    return offer;
}

/// Hides what neither matches nor leads to a match, and returns whether `item` is shown.
bool filterMapItem(QTreeWidgetItem& item, const QString& text) {
    bool leadsToMatch = false;
    for (int index = 0; index < item.childCount(); ++index)
        leadsToMatch = filterMapItem(*item.child(index), text) || leadsToMatch;
    if (leadsToMatch && !text.isEmpty())
        item.setExpanded(true);
    const bool isShown = leadsToMatch || item.text(0).contains(text, Qt::CaseInsensitive);
    item.setHidden(!isShown);
    return isShown;
}

} // namespace

MapsPanel::MapsPanel(Shell& shell, ProjectState& state)
    : m_shell(shell),
      m_state(state),
      m_commands(shell, state),
      m_filled(new QWidget),
      m_projectName(hintLabel()),
      m_filter(filterField(Tr::tr("Filter maps"))),
      m_tree(new QTreeWidget),
      m_rtpOffer(newRtpOffer(shell.action("rpgMaker.chooseRtp"))) {
    auto* empty = new EmptyState(Tr::tr("Open an RPG Maker project to see its maps here."));
    empty->addButton(shell.action("rpgMaker.openProject"));
    m_empty = empty;
    describe(m_tree, Tr::tr("Maps of the project"));
    m_tree->setHeaderHidden(true);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setUniformRowHeights(true);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setIndentation(16);
    m_tree->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_tree->installEventFilter(this);

    auto* column = new QVBoxLayout(m_filled);
    column->setContentsMargins(8, 4, 8, 8);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_projectName, m_filter, m_tree, m_rtpOffer})
        column->addWidget(part);
    column->addLayout(addCommands());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_empty);
    layout->addWidget(m_filled);

    connect(&state, &ProjectState::changed, this, &MapsPanel::listMaps);
    connect(&shell.workspace(), &Workspace::currentChanged, this, &MapsPanel::showCurrentMap);
    connect(&shell.workspace(), &Workspace::atlasChanged, this, &MapsPanel::showCurrentMap);
    connect(m_filter, &QLineEdit::textChanged, this, &MapsPanel::applyFilter);
    connect(m_tree, &QTreeWidget::itemClicked, this, &MapsPanel::openMap);
    connect(m_tree, &QTreeWidget::itemActivated, this, &MapsPanel::openMap);
    connect(m_tree, &QTreeWidget::itemChanged, this, &MapsPanel::takeName);
    listMaps();
}

QBoxLayout* MapsPanel::addCommands() {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    const auto add = [&](const QString& icon, const QString& text, auto run) {
        auto* action = new QAction(themedIcon(icon), text, this);
        connect(action, &QAction::triggered, this, run);
        m_tree->addAction(action);
        row->addWidget(iconButton(action));
        return action;
    };
    add("add", Tr::tr("Add Map…"), [this] { m_commands.add(chosenId()); });
    QAction* duplicate =
        add("duplicate", Tr::tr("Duplicate Map"), [this] { m_commands.duplicate(chosenId()); });
    m_rename =
        add("rename", Tr::tr("Rename Map"), [this] { m_tree->editItem(m_tree->currentItem()); });
    m_remove = add("remove", Tr::tr("Remove Map"), [this] { m_commands.remove(chosenId()); });
    row->addStretch();
    const auto enable = [this, duplicate] {
        for (QAction* action : {duplicate, m_rename, m_remove})
            action->setEnabled(chosenId() != 0);
    };
    connect(m_tree, &QTreeWidget::currentItemChanged, this, enable);
    enable();
    return row;
}

/// In the tree, these keys mean its maps and not what is selected on the canvas.
bool MapsPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const int key = dynamic_cast<QKeyEvent&>(*event).key();
    if (key != Qt::Key_F2 && key != Qt::Key_Delete)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress && chosenId() != 0)
        (key == Qt::Key_F2 ? m_rename : m_remove)->trigger();
    return true;
}

int MapsPanel::chosenId() const {
    return m_tree->currentItem() ? m_tree->currentItem()->data(0, Qt::UserRole).toInt() : 0;
}

/// The tree shows the new name once it has been written.
void MapsPanel::takeName(QTreeWidgetItem* item) {
    const int id = item->data(0, Qt::UserRole).toInt();
    const QString typed = item->text(0).trimmed();
    const QSignalBlocker quiet(m_tree);
    item->setText(0, m_commands.nameOf(id));
    if (!typed.isEmpty() && typed != item->text(0))
        m_commands.rename(id, typed);
}

void MapsPanel::listMaps() {
    const auto& contents = m_state.contents();
    m_empty->setVisible(!contents);
    m_filled->setVisible(contents.has_value());
    m_items.clear();
    m_tree->clear();
    if (!contents)
        return;
    m_projectName->setText(QStringLiteral("%1\n%2").arg(
        QFileInfo(contents->project.folder).fileName(), factsOf(contents->project.maker).name));
    m_projectName->setToolTip(plainToolTip(QDir::toNativeSeparators(contents->project.folder)));

    QSignalBlocker quiet(m_tree);
    for (const auto [id, parentId] : rpgmaker::mapTree(contents->maps)) {
        auto* item = new QTreeWidgetItem(m_items.value(parentId, m_tree->invisibleRootItem()));
        const QString fileName = QFileInfo(contents->paths.value(id)).fileName();
        item->setText(0, m_commands.nameOf(id));
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setData(0, Qt::UserRole, id);
        item->setToolTip(0, fileName.isEmpty() ? Tr::tr("The file of this map is missing.")
                                               : fileName);
        item->setExpanded(contents->maps[id].expanded);
        // Disabling it would disable the maps beneath it too.
        if (fileName.isEmpty())
            item->setForeground(0, QColor(128, 128, 128));
        m_items[id] = item;
    }
    quiet.unblock();
    applyFilter();
    showCurrentMap();
}

void MapsPanel::showCurrentMap() {
    const MapSession* session = m_shell.session();
    const bool isListed = m_state.contents() && projectOf(session) == m_state.contents()->project;
    m_tree->setCurrentItem(isListed ? m_items.value(rpgmaker::mapIdOf(session->path())) : nullptr);
    m_rtpOffer->setVisible(isListed && !session->atlas()->problems().isEmpty());
}

void MapsPanel::applyFilter() {
    for (int index = 0; index < m_tree->topLevelItemCount(); ++index)
        filterMapItem(*m_tree->topLevelItem(index), m_filter->text().trimmed());
}

void MapsPanel::openMap(const QTreeWidgetItem* item) {
    m_shell.openFile(m_state.contents()->project.mapPath(item->data(0, Qt::UserRole).toInt()));
}

} // namespace tilewright
