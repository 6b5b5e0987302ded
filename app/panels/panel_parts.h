#pragma once

#include "app/state/shell.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QToolButton>

namespace tilewright {

/// Gives a panel its layout: a row of controls, which is returned, over what fills the rest.
QBoxLayout* layOutPanel(QWidget& panel, std::initializer_list<QWidget*> bodies);

/// The look and scrolling that the panels' lists share.
void prepareList(QAbstractItemView& view, const QString& name);

/// Opens a menu of these actions at a right click or the menu key. An empty id is a line, and
/// unknown ones are skipped.
void addContextMenu(Shell& shell, QAbstractItemView& view, const QStringList& actionIds);

QToolButton* importButton(Shell& shell);

} // namespace tilewright
