#include "tests/gui/properties/panel_steps.h"
#include "tests/support/grid_samples.h"

#include <QComboBox>

namespace tilewright {

class GridCanvasTest : public QObject {
    Q_OBJECT

private slots:
    void thePointerIsOverTheCellThatIsDrawnThere_data() { addGridRows(true); }
    void thePointerIsOverTheCellThatIsDrawnThere() {
        QFETCH(const GridShape, grid);
        EditorFixture editor(strewnTilesOn(grid, false));
        const Lattice lattice = editor.map().lattice();
        for (const CellPos cell : {CellPos{3, 2}, CellPos{4, 3}}) {
            for (const QPointF corner : lattice.outlineOf(cell)) {
                const QPointF inside = corner * 0.75 + lattice.centreOf(cell) * 0.25;
                user::moveMouse(editor.canvas(),
                                editor.session().viewport().toWidget(inside).toPoint());
                QVERIFY(editor.session().hoveredCell() == cell);
            }
        }
    }

    void aHexagonsMeasuresAreProperties() {
        const Map first = strewnTilesOn({.kind = GridKind::Hexagonal, .sideLength = 8}, false);
        EditorFixture editor(first);
        PanelSteps panel(editor);
        editor.trigger("map.properties");
        user::choose(panel.control<QComboBox>("Shifted"), "Even columns");
        panel.type("Side length", "12");
        QVERIFY((editor.map().gridShape ==
                 GridShape{GridKind::Hexagonal, StaggerAxis::X, StaggerIndex::Even, 12}));
        while (editor.isEnabled("edit.undo"))
            editor.trigger("edit.undo");
        QVERIFY(editor.map().gridShape == first.gridShape);
    }
};

TW_REGISTER_TEST(GridCanvasTest)

} // namespace tilewright

#include "grid_canvas_test.moc"
