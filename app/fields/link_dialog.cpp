#include "app/fields/link_dialog.h"

#include "app/state/navigation.h"
#include "app/state/project/map_marks.h"
#include "app/state/project/project_session.h"
#include "app/widgets/controls.h"
#include "app/widgets/form_dialog.h"
#include "app/widgets/picture_rows.h"
#include "app/widgets/theme.h"
#include "core/base/tr.h"

#include <QListWidget>
#include <QMouseEvent>
#include <QPainter>

namespace tilewright {
namespace {

/// A map's picture with the objects that can be chosen.
class TargetView : public QWidget {
public:
    explicit TargetView(Shell& shell)
        : m_project(shell.project()), m_navigation(m_viewport, shell.preferences()) {
        setObjectName("targets");
        setAccessibleName(Tr::tr("Map"));
        setMinimumSize(540, 400);
        setMouseTracking(true);
        connect(&m_viewport, &Viewport::changed, this, qOverload<>(&QWidget::update));
        connect(&m_project, &ProjectSession::picturesChanged, this, qOverload<>(&QWidget::update));
    }

    void display(const ProjectMap& entry, const QList<LinkTarget>& targets) {
        m_entry = entry;
        m_targets = targets;
        m_lit = nullptr;
        m_viewport.setMapSize(entry.extent.size());
        m_viewport.fit();
    }
    void light(qsizetype index) {
        m_lit = index >= 0 && index < m_targets.size() ? &m_targets.at(index) : nullptr;
        update();
    }

    std::function<void(qsizetype)> clicked;

protected:
    bool event(QEvent* event) override {
        return m_navigation.handle(*event) || QWidget::event(event);
    }
    void resizeEvent(QResizeEvent* /*event*/) override { m_viewport.setWidgetSize(size()); }
    void mouseMoveEvent(QMouseEvent* event) override {
        m_lit = linkTargetAt(m_targets, m_viewport.mapToWidget(), event->position());
        setCursor(m_lit ? Qt::PointingHandCursor : Qt::ArrowCursor);
        update();
    }
    void mousePressEvent(QMouseEvent* event) override {
        mouseMoveEvent(event);
        if (m_lit && event->button() == Qt::LeftButton)
            clicked(m_lit - m_targets.constData());
    }
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), themeColors().canvas);
        if (m_project.isOpen())
            m_project.pictures()->draw(
                painter, m_entry, m_viewport.toWidget(QRectF({}, m_entry.extent.size())), rect());
        paintLinkTargets(painter, m_targets, m_viewport.mapToWidget(), m_lit);
    }

private:
    ProjectSession& m_project;
    Viewport m_viewport;
    Navigation m_navigation;
    ProjectMap m_entry;
    QList<LinkTarget> m_targets;
    const LinkTarget* m_lit = nullptr;
};

class LinkDialog : public FormDialog {
public:
    LinkDialog(Shell& shell, const QStringList& classes, MapId first)
        : FormDialog(shell.window(), Tr::tr("Link to an Object"), Tr::tr("Link")),
          m_shell(shell),
          m_classes(classes),
          m_entries(shell.project().project().maps),
          m_maps(new QListWidget),
          m_objects(new QComboBox),
          m_view(new TargetView(shell)) {
        const ProjectSession* project = &shell.project();
        QLineEdit* filter = filterField(Tr::tr("Filter maps"));
        describe(m_maps, Tr::tr("Maps of the project"));
        describe(m_objects, Tr::tr("Object"), Tr::tr("Choose it here, or click it on the map."));
        m_maps->setUniformItemSizes(true);
        for (const ProjectMap& entry : std::as_const(m_entries))
            m_maps->addItem(entry.name);
        new PictureRows(*m_maps, [this, project](const QModelIndex& index) {
            return project->isOpen() ? project->pictures()->thumbnail(m_entries[index.row()].id)
                                     : QImage();
        });
        auto* grid = new QGridLayout;
        grid->addWidget(filter, 0, 0);
        grid->addWidget(m_maps, 1, 0);
        grid->addWidget(m_objects, 0, 1);
        grid->addWidget(m_view, 1, 1);
        grid->setColumnStretch(1, 1);
        body()->insertLayout(0, grid, 1);
        connect(project, &ProjectSession::picturesChanged, m_maps->viewport(),
                qOverload<>(&QWidget::update));
        connect(filter, &QLineEdit::textChanged, this, [this](const QString& text) {
            for (int row = 0; row < m_maps->count(); ++row)
                m_maps->setRowHidden(
                    row, !m_entries[row].name.contains(text.trimmed(), Qt::CaseInsensitive));
        });
        connect(m_maps, &QListWidget::currentRowChanged, this, &LinkDialog::showMap);
        connect(m_objects, &QComboBox::currentIndexChanged, this,
                [this](int index) { m_view->light(index); });
        m_view->clicked = [this](qsizetype index) {
            m_objects->setCurrentIndex(static_cast<int>(index));
            accept();
        };
        const auto found = std::ranges::find(m_entries, first, &ProjectMap::id);
        m_maps->setCurrentRow(
            found == m_entries.end() ? 0 : static_cast<int>(found - m_entries.begin()));
    }

    MapId map() const { return m_entries.value(m_maps->currentRow()).id; }
    ObjectId object() const { return ObjectId{m_objects->currentData().toInt()}; }

private:
    void showMap() {
        m_objects->clear();
        m_view->display({}, {});
        setProblem(Tr::tr("This map has no object that suits."));
        if (!m_shell.project().isOpen())
            return;
        m_shell.runJob(
            {}, this,
            [store = m_shell.project().store(), id = map()](Task& task) {
                return store->mapAlone(id, task);
            },
            [this, id = map()](const Map& read) {
                if (id != map())
                    return;
                ProjectMap entry{id};
                entry.measure(read);
                const QList<LinkTarget> targets = linkTargetsIn(read, m_classes);
                m_view->display(entry, targets);
                m_objects->clear();
                for (const LinkTarget& target : targets)
                    m_objects->addItem(target.title, static_cast<int>(target.id));
                if (!targets.isEmpty())
                    setProblem({});
            });
    }

    Shell& m_shell;
    QStringList m_classes;
    QList<ProjectMap> m_entries;
    QListWidget* m_maps;
    QComboBox* m_objects;
    TargetView* m_view;
};

} // namespace

std::optional<ObjectRef> chooseLink(Shell& shell, const QStringList& classes, ObjectRef present) {
    const MapId holder = shell.project().idOf(shell.session());
    LinkDialog dialog(shell, classes, present.isLink() ? present.map : holder);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return referenceFrom(holder, dialog.map(), dialog.object());
}

} // namespace tilewright
