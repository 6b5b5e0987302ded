#include "app/tools/tool_table.h"

#include "core/base/tr.h"

namespace tilewright {

QList<ToolRow> toolRows() {
    const QString stroke = Tr::tr("Shift+click draws a line. Alt keeps shapes as they are.");
    const QString box = Tr::tr("Shift makes both sides equal.");
    const QString select = Tr::tr("Shift adds, Ctrl subtracts.");
    const QString snap = Tr::tr("Ctrl reverses snapping.");
    return {
        {ToolKind::Brush, "tool.brush", Tr::tr("Brush"), "brush", Qt::Key_B, stroke},
        {ToolKind::Eraser, "tool.eraser", Tr::tr("Eraser"), "eraser", Qt::Key_E, stroke},
        {ToolKind::Fill, "tool.fill", Tr::tr("Fill"), "fill", Qt::Key_F,
         Tr::tr("Shift swaps connected and everywhere.")},
        {ToolKind::Line, "tool.line", Tr::tr("Line"), "line", Qt::Key_L,
         Tr::tr("Shift keeps it straight.")},
        {ToolKind::Rectangle, "tool.rectangle", Tr::tr("Rectangle"), "rectangle", Qt::Key_P, box},
        {ToolKind::Ellipse, "tool.ellipse", Tr::tr("Ellipse"), "ellipse", Qt::Key_O, box},
        {ToolKind::Scatter, "tool.scatter", Tr::tr("Scatter"), "scatter", Qt::Key_A, {}},
        {ToolKind::Picker, "tool.picker", Tr::tr("Picker"), "picker", Qt::Key_I,
         Tr::tr("Drag to capture a stamp. The right button does this too.")},
        {ToolKind::Shadow, "tool.shadow", Tr::tr("Shadow Pen"), "shadow", Qt::Key_J,
         Tr::tr("Shades quarters of cells. Begin on a shadow to clear them.")},
        {ToolKind::SelectRectangle, "tool.selectRectangle", Tr::tr("Select Rectangle"),
         "select-rectangle", Qt::Key_R, select},
        {ToolKind::SelectConnected, "tool.selectConnected", Tr::tr("Select Connected"),
         "select-connected", Qt::Key_W, select},
        {ToolKind::SelectSame, "tool.selectSame", Tr::tr("Select Same Kind"), "select-same",
         Qt::Key_S, select},
        {ToolKind::Move, "tool.move", Tr::tr("Move Selection"), "move", Qt::Key_M,
         Tr::tr("Ctrl+drag copies. The arrow keys nudge.")},
        {ToolKind::SelectObjects, "tool.selectObjects", Tr::tr("Select Objects"), "object-select",
         Qt::Key_V, Tr::tr("Shift adds. Double-click a polygon to add or remove a corner.")},
        {ToolKind::PlacePoint, "tool.placePoint", Tr::tr("Point Object"), "object-point", Qt::Key_N,
         snap},
        {ToolKind::PlaceRectangle, "tool.placeRectangle", Tr::tr("Rectangle Object"),
         "object-rectangle", Qt::Key_U, snap},
        {ToolKind::PlaceEllipse, "tool.placeEllipse", Tr::tr("Ellipse Object"), "object-ellipse",
         Qt::Key_C, snap},
        {ToolKind::PlacePolygon, "tool.placePolygon", Tr::tr("Polygon Object"), "object-polygon",
         Qt::Key_G, Tr::tr("Click each corner. Enter closes it; a double click leaves it open.")},
        {ToolKind::PlaceTile, "tool.placeTile", Tr::tr("Tile Object"), "object-tile", Qt::Key_T,
         snap},
        {ToolKind::PlaceCapsule, "tool.placeCapsule", Tr::tr("Capsule Object"), "object-capsule",
         Qt::SHIFT | Qt::Key_C, snap},
        {ToolKind::PlaceText, "tool.placeText", Tr::tr("Text Object"), "object-text",
         Qt::SHIFT | Qt::Key_T, Tr::tr("Click to type. Drag a box for text that wraps.")},
        {ToolKind::PlaceType, "tool.placeType", Tr::tr("Object of a Type"), "stamp", {}, snap}};
}

} // namespace tilewright
