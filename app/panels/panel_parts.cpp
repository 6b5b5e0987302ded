#include "app/panels/panel_parts.h"

#include "app/widgets/controls.h"
#include "core/base/tr.h"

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
                         auto* menu = new QMenu(&view);
                         menu->setAttribute(Qt::WA_DeleteOnClose);
                         for (const QString& id : actionIds) {
                             if (id.isEmpty())
                                 menu->addSeparator();
                             else if (QAction* action = shell.action(id))
                                 menu->addAction(action);
                         }
                         menu->popup(view.viewport()->mapToGlobal(point));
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

} // namespace tilewright
