#include "core/document/transaction.h"
#include "core/edit/cells/painting.h"
#include "core/starter/starter_art.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace tilewright {

class DocumentTest : public QObject {
    Q_OBJECT

    static void dab(Map& map, CellPos pos, TerrainId terrain = starter::grass) {
        paintCells(map, map.layers[0].id, CellSet(pos), Cell::ofTerrain(terrain));
    }

private slots:
    void undoAndRedoRestoreEveryState() {
        QRandomGenerator random(5);
        Document document(starterMap({150, 150}));
        QList<Map> states{document.map()};
        for (int step = 0; step < 50; ++step) {
            document.edit("Paint", [&](Map& map) { dab(map, {step * 3, random.bounded(150)}); });
            states.append(document.map());
        }
        for (qsizetype index = states.size() - 2; index >= 0; --index) {
            document.undo();
            QVERIFY(document.map() == states[index]);
        }
        QVERIFY(!document.canUndo() && !document.isModified());
        while (document.canRedo())
            document.redo();
        QVERIFY(document.map() == states.last());
    }

    void aDabAnnouncesOnlyItsOwnCells() {
        Document document(starterMap({16384, 16384}));
        CellRect announced;
        connect(&document, &Document::changed, [&](const ChangeSet& changes) {
            for (const ChangeSet::Cells& cells : changes.cells)
                announced = announced.united(cells.rect);
        });
        document.edit("Paint", [](Map& map) { dab(map, {9000, 64}); });
        document.edit("Paint", [](Map& map) { dab(map, {9000, 63}); });
        QVERIFY(announced == (CellRect{9000, 63, 1, 2}));
    }

    void anUncommittedTransactionLeavesNoTrace() {
        Document document(starterMap({8, 8}));
        const Map before = document.map();
        {
            Transaction transaction(document);
            dab(transaction.map(), {2, 2});
            transaction.show();
            QVERIFY(document.shownMap() != before);
        }
        QVERIFY(document.shownMap() == before);
        QVERIFY(!document.canUndo());
    }

    void savingMarksTheWrittenRevisionNotTheCurrentOne() {
        Document document(starterMap({8, 8}));
        document.edit("Paint", [](Map& map) { dab(map, {1, 1}); });
        const Revision written = document.revision();
        document.edit("Paint", [](Map& map) { dab(map, {5, 5}); });
        document.markSaved(written);
        QVERIFY(document.isModified());
        document.undo();
        QVERIFY(!document.isModified());
    }

    void historyForgetsTheOldestStepsToStayWithinItsCap() {
        constexpr std::size_t cap = 1 << 20;
        Map map = starterMap({512, 512});
        History history({map}, cap);
        for (int step = 0; step < 500; ++step) {
            dab(map, {step, step});
            history.push("Paint", {map});
            QVERIFY(history.bytes() <= cap);
        }
        QVERIFY(history.count() > 10 && history.count() < 100);
        QVERIFY(history.current().map == map);
    }
};

TW_REGISTER_TEST(DocumentTest)

} // namespace tilewright

#include "document_test.moc"
