#include "app/export/target_list.h"

#include "app/widgets/controls.h"
#include "core/base/tr.h"
#include "core/formats/registry.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace tilewright {
namespace {

QString pathOfRow(const QTreeWidgetItem* row) {
    return row->data(0, Qt::UserRole).toString();
}

} // namespace

TargetList::TargetList(const QDir& folder)
    : m_folder(folder), m_rows(new QTreeWidget), m_remove(new QPushButton(Tr::tr("&Remove"))) {
    describe(m_rows, Tr::tr("This map's exports"));
    m_rows->setColumnCount(3);
    m_rows->setHeaderHidden(true);
    m_rows->setRootIsDecorated(false);
    m_rows->setAllColumnsShowFocus(true);
    m_rows->setTextElideMode(Qt::ElideMiddle);
    m_rows->header()->setStretchLastSection(false);
    m_rows->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_rows->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_remove->setAutoDefault(false);
    m_remove->setToolTip(Tr::tr("Takes this export off the list. Its files stay."));

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(headingLabel(Tr::tr("This map's exports")), 0, 0);
    layout->addWidget(m_rows, 1, 0);
    layout->addWidget(m_remove, 1, 1, Qt::AlignTop);

    connect(m_rows, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const QTreeWidgetItem* row = m_rows->selectedItems().value(0))
            emit chosen(pathOfRow(row));
    });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        if (const QTreeWidgetItem* row = m_rows->selectedItems().value(0))
            emit removalRequested(pathOfRow(row));
    });
}

void TargetList::setTargets(const QList<ExportTarget>& targets) {
    constexpr int mostRowsShown = 5;
    const QSignalBlocker quiet(this);
    m_rows->clear();
    for (const ExportTarget& target : targets) {
        const Format* format = formatWithId(target.format);
        auto* row = new QTreeWidgetItem(
            m_rows, {QDir::toNativeSeparators(m_folder.relativeFilePath(target.path)),
                     format ? format->name : target.format,
                     target.onEverySave ? Tr::tr("On every save") : Tr::tr("When asked")});
        row->setData(0, Qt::UserRole, target.path);
        row->setToolTip(0, plainToolTip(QDir::toNativeSeparators(target.path)));
    }
    const int rows = std::clamp(static_cast<int>(targets.size()), 2, mostRowsShown);
    m_rows->setFixedHeight(rows * std::max(1, m_rows->sizeHintForRow(0)) +
                           2 * m_rows->frameWidth());
    if (targets.isEmpty())
        hide();
}

void TargetList::mark(const QString& path) {
    const QSignalBlocker quiet(this);
    m_rows->clearSelection();
    for (int index = 0; index < m_rows->topLevelItemCount(); ++index) {
        if (QTreeWidgetItem* row = m_rows->topLevelItem(index); pathOfRow(row) == path) {
            m_rows->setCurrentItem(row);
            row->setSelected(true);
        }
    }
    m_remove->setEnabled(!m_rows->selectedItems().isEmpty());
}

} // namespace tilewright
