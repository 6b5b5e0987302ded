#include "app/properties/properties_panel.h"

#include "app/properties/pages/pages.h"
#include "app/widgets/elided_label.h"

#include <QApplication>
#include <QScrollBar>
#include <QTimer>

namespace tilewright {

PropertiesPanel::PropertiesPanel(Shell& shell)
    : m_shell(shell),
      m_header(new QHBoxLayout),
      m_title(new ElidedLabel),
      m_scroller(new QScrollArea),
      m_empty(new EmptyState({})) {
    auto* content = new QWidget;
    auto* pages = new QVBoxLayout(content);
    pages->setContentsMargins({});
    pages->setSpacing(0);
    pages->addWidget(m_empty, 1);
    m_scroller->setWidget(content);
    m_scroller->setWidgetResizable(true);
    m_scroller->setMinimumHeight(8 * fontMetrics().height());
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_header->setContentsMargins(6, 0, 8, 0);
    m_header->setSpacing(2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(m_header);
    layout->addWidget(m_scroller);

    addTopic("map", {Tr::tr("Map"), {newMapPage(shell)}, {}});
    addTopic("layer-grid", {Tr::tr("Layer"), {newLayerPage(shell)}, Tr::tr("Add a layer first.")});
    addTopic("brush", {Tr::tr("Terrain or tile"),
                       {newSettingsPage(shell), newTerrainPage(shell), newTilePage(shell)},
                       Tr::tr("Choose a terrain or a tile."),
                       {newSetPage(shell), newSheetPage(shell)}});
    addTopic("object-select", {Tr::tr("Objects"),
                               {newEventPage(shell), newObjectPage(shell)},
                               Tr::tr("Select an object.")});
    addTopic(
        "info",
        {Tr::tr("Cell"), {newCellPage(shell)}, Tr::tr("Point at a cell of the current layer.")});
    pages->addStretch();
    m_header->addSpacing(6);
    m_header->addWidget(m_title, 1);
    m_buttons.button(static_cast<int>(Topic::Map))->setChecked(true);
    connect(&m_buttons, &QButtonGroup::idToggled, this, [this](int, bool checked) {
        if (!checked)
            return;
        m_scroller->verticalScrollBar()->setValue(0);
        endSteps();
        refresh();
    });
    followEditor();
}

void PropertiesPanel::addTopic(const QString& icon, const TopicPages& topic) {
    QToolButton* button = iconButton(icon, topic.name);
    button->setCheckable(true);
    m_buttons.addButton(button, static_cast<int>(m_topics.size()));
    m_header->addWidget(button);
    m_topics.append(topic);
    for (PropertyPage* page : topic.pages + topic.appendices) {
        m_scroller->widget()->layout()->addWidget(page);
        page->hide();
    }
}

void PropertiesPanel::followEditor() {
    const Workspace* workspace = &m_shell.workspace();
    connect(workspace, &Workspace::currentChanged, this, [this] { turnTo(topic()); });
    connect(workspace, &Workspace::currentLayerChanged, this, [this] { turnTo(Topic::Layer); });
    // Last of all, since choosing a brush may lead another feature to change the layer.
    connect(&m_shell, &Shell::started, this, [this, workspace] {
        connect(workspace, &Workspace::stampChanged, this, [this] { turnTo(Topic::Brush); });
    });
    connect(workspace, &Workspace::selectedObjectsChanged, this, [this] {
        turnTo(m_shell.session()->selectedObjects().isEmpty() ? topic() : Topic::Objects);
    });
    connect(workspace, &Workspace::hoveredCellChanged, this, [this] {
        if (topic() == Topic::Cell)
            refresh();
    });
    connect(workspace, &Workspace::documentChanged, this, [this](const ChangeSet& changes) {
        // Only the cell's page shows cells, and a dab must not pay for redrawing the others.
        m_isOutdated = m_isOutdated || topic() == Topic::Cell || !changes.objects.isEmpty() ||
                       changes.layers || changes.tileset || changes.geometry || changes.settings;
    });
    connect(workspace, &Workspace::historyChanged, this, [this] {
        if (m_isOutdated)
            refresh();
    });
    for (const auto signal : {&Workspace::atlasChanged, &Workspace::fileChanged})
        connect(workspace, signal, this, &PropertiesPanel::refresh);
    connect(qApp, &QApplication::focusChanged, this,
            [this](QWidget*, QWidget* focused) { followFocus(focused); });
}

void PropertiesPanel::showTopic(Topic topic) {
    m_buttons.button(static_cast<int>(topic))->setChecked(true);
}

void PropertiesPanel::editFirstField() {
    const QList<QLineEdit*> fields = m_scroller->findChildren<QLineEdit*>();
    if (const auto first = std::ranges::find_if(fields, &QWidget::isVisible);
        first != fields.end()) {
        (*first)->activateWindow();
        (*first)->setFocus();
        (*first)->selectAll();
    }
}

void PropertiesPanel::turnTo(Topic topic) {
    endSteps();
    if (this->topic() == Topic::Cell || this->topic() == topic)
        refresh();
    else
        showTopic(topic);
}

void PropertiesPanel::followFocus(QWidget* focused) {
    endSteps();
    if (!m_scroller->widget()->isAncestorOf(focused))
        return;
    // A row that was just added has no place until the layouts have run.
    QTimer::singleShot(0, focused, [this, focused] {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        const QPoint middle = focused->mapTo(m_scroller->widget(), focused->rect().center());
        m_scroller->ensureVisible(middle.x(), middle.y(), 0, focused->height() / 2 + 6);
    });
}

void PropertiesPanel::endSteps() {
    for (const TopicPages& topic : std::as_const(m_topics))
        std::ranges::for_each(topic.pages + topic.appendices, &PropertyPage::endStep);
}

void PropertiesPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

void PropertiesPanel::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        refresh();
}

void PropertiesPanel::refresh() {
    if (!isVisible())
        return;
    const MapSession* session = m_shell.session();
    // What a draft changes has yet to reach the pages.
    m_isOutdated = session && session->document().hasDraft() && m_isOutdated;
    const TopicPages& current = m_topics.at(m_buttons.checkedId());
    PropertyPage* shown = nullptr;
    QString title = current.name;
    for (PropertyPage* page : current.pages) {
        if (const auto own = session && !shown ? page->present(*session) : std::nullopt) {
            shown = page;
            title = *own;
        }
    }
    for (const TopicPages& topic : std::as_const(m_topics)) {
        for (PropertyPage* page : topic.pages)
            page->setVisible(page == shown);
        for (PropertyPage* page : topic.appendices)
            page->setVisible(shown && &topic == &current && page->present(*session));
    }
    m_title->setText(title);
    m_empty->setText(session ? current.whenEmpty : Tr::tr("Open a map first."));
    m_empty->setVisible(!shown);
}

} // namespace tilewright
