#pragma once

#include "app/state/shell.h"

#include <QBoxLayout>
#include <QListView>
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

/// Lays a list's items out in rows of equal places, of which Ctrl and Shift choose several.
void preparePalette(QListView& view, const QString& name);
/// The width that fills a row of that list with items no narrower than `least`.
int paletteItemWidth(const QWidget& view, int least);
/// The ground of an item in it. Gives the box that was drawn.
QRect paintPaletteItem(QPainter& painter, const QStyleOptionViewItem& option);
/// A name on up to two lines, from the top of `area`.
void paintPaletteName(QPainter& painter, const QRect& area, const QString& name);
/// A number in an item's top left corner.
void paintPaletteBadge(QPainter& painter, const QRect& item, int number);
/// Puts the editor of a name over an item, from `top` down, wider than the item if there is room.
void placeNameEditor(QWidget& editor, const QRect& item, int top);

/// The rows that are selected, with the current one first.
QList<int> chosenRows(const QListView& view);
/// Selects just these rows. The first becomes the current one, unless that is among them.
void showChosenRows(QListView& view, const QList<int>& rows);

} // namespace tilewright
