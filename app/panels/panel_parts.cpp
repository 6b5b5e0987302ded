#include "app/panels/panel_parts.h"

#include "app/state/action_menu.h"
#include "app/widgets/controls.h"
#include "app/widgets/flat_parts.h"
#include "app/widgets/theme.h"
#include "core/base/tr.h"

#include <QTextLayout>

namespace tilewright {

QBoxLayout* layOutPanel(QWidget& panel, std::initializer_list<QWidget*> bodies) {
    auto* controls = new QHBoxLayout;
    controls->setSpacing(2);
    auto* layout = new QVBoxLayout(&panel);
    layout->setContentsMargins(4, 0, 6, 4);
    layout->setSpacing(4);
    layout->addLayout(controls);
    for (QWidget* body : bodies)
        layout->addWidget(body, 1);
    return controls;
}

void prepareList(QAbstractItemView& view, const QString& name) {
    view.setAccessibleName(name);
    view.setFrameShape(QFrame::NoFrame);
    view.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view.setMinimumHeight(56);
    view.viewport()->setAttribute(Qt::WA_Hover);
}

void addContextMenu(Shell& shell, QAbstractItemView& view, const QStringList& actionIds) {
    view.setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(&view, &QWidget::customContextMenuRequested, &view,
                     [&shell, &view, actionIds](QPoint point) {
                         popUpActions(shell, view, actionIds, view.viewport()->mapToGlobal(point));
                     });
}

QToolButton* importButton(Shell& shell) {
    QToolButton* button = iconButton("import", Tr::tr("Import…"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QObject::connect(&shell, &Shell::started, button, [&shell, button] {
        if (QAction* import = shell.action("sheet.import")) {
            button->setToolTip(import->toolTip());
            QObject::connect(import, &QAction::changed, button,
                             [=] { button->setToolTip(import->toolTip()); });
            QObject::connect(button, &QToolButton::clicked, import, &QAction::trigger);
        }
    });
    return button;
}

void preparePalette(QListView& view, const QString& name) {
    prepareList(view, name);
    view.setFlow(QListView::LeftToRight);
    view.setWrapping(true);
    view.setResizeMode(QListView::Adjust);
    view.setUniformItemSizes(true);
    view.setSelectionMode(QAbstractItemView::ExtendedSelection);
    view.setEditTriggers(QAbstractItemView::DoubleClicked);
}

int paletteItemWidth(const QWidget& view, int least) {
    const int room = view.width() - view.style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 2;
    return room / std::max(1, room / least);
}

QRect paintPaletteItem(QPainter& painter, const QStyleOptionViewItem& option) {
    const ThemeColors& colors = themeColors();
    const QRect box = option.rect.adjusted(1, 1, -1, -1);
    if (option.state.testFlag(QStyle::State_Selected))
        flat::drawBox(painter, box, mixed(colors.base, colors.accent, 0.2F), colors.accent, 6);
    else if (option.state.testFlag(QStyle::State_MouseOver))
        flat::drawBox(painter, box, mixed(colors.base, colors.text, 0.08F), Qt::transparent, 6);
    if (flat::showsFocus(option))
        flat::drawBox(painter, box, Qt::transparent, colors.text, 6);
    painter.setFont(option.font);
    return box;
}

void paintPaletteName(QPainter& painter, const QRect& area, const QString& name) {
    // Names from files part their words with underscores, which are no place to break for Qt.
    QTextLayout layout(QString(name).replace(u'_', u' '), painter.font());
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    layout.beginLayout();
    QTextLine first = layout.createLine();
    first.setLineWidth(area.width());
    layout.endLayout();
    // Numbered names differ only at the end.
    const QString rest = painter.fontMetrics().elidedText(name.mid(first.textLength()),
                                                          Qt::ElideMiddle, area.width());
    painter.setPen(themeColors().text);
    painter.drawText(area.adjusted(-2, 0, 2, 0), Qt::AlignHCenter | Qt::AlignTop,
                     name.left(first.textLength()).trimmed() + u'\n' + rest);
}

void paintPaletteBadge(QPainter& painter, const QRect& item, int number) {
    const QString text = QString::number(number);
    const QRect badge(item.topLeft() + QPoint(2, 2),
                      painter.fontMetrics().size(0, text) + QSize(10, 0));
    flat::drawBox(painter, badge, themeColors().raised, themeColors().border, 4);
    painter.setPen(themeColors().text);
    painter.drawText(badge, Qt::AlignCenter, text);
}

void placeNameEditor(QWidget& editor, const QRect& item, int top) {
    QRect field(item.x(), item.y() + top, item.width() * 2, editor.sizeHint().height());
    field.moveRight(std::min(field.right(), editor.parentWidget()->width() - 1));
    editor.setGeometry(field);
}

QList<int> chosenRows(const QListView& view) {
    QList<int> rows;
    for (const QModelIndex& index : view.selectionModel()->selectedIndexes()) {
        if (!view.isRowHidden(index.row()))
            rows.append(index.row());
    }
    std::ranges::sort(rows);
    if (rows.removeOne(view.currentIndex().row()))
        rows.prepend(view.currentIndex().row());
    return rows;
}

void showChosenRows(QListView& view, const QList<int>& rows) {
    if (std::ranges::is_permutation(rows, chosenRows(view)) &&
        rows.size() == view.selectionModel()->selectedIndexes().size())
        return;
    QItemSelection selection;
    for (const int row : rows)
        selection.select(view.model()->index(row, 0), view.model()->index(row, 0));
    if (!rows.isEmpty() && !rows.contains(view.currentIndex().row()))
        view.selectionModel()->setCurrentIndex(view.model()->index(rows.first(), 0),
                                               QItemSelectionModel::NoUpdate);
    view.selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

} // namespace tilewright
