#include "core/edit/cells/bulk_painting.h"
#include "core/edit/layers/layer_list.h"
#include "core/edit/layers/layer_merge.h"
#include "core/edit/map/relocation.h"
#include "core/edit/map/rule_changes.h"
#include "core/edit/objects/objects.h"
#include "core/edit/tileset/palette_list.h"
#include "core/formats/native/map_text.h"
#include "core/generate/generator.h"
#include "core/starter/starter_art.h"
#include "core/terrain/neighbourhood.h"
#include "core/tools/menu_edits.h"
#include "tests/support/suite.h"
#include "tests/support/tool_bench.h"

#include <QBuffer>
#include <QRandomGenerator>

#include <set>

namespace tilewright {
namespace {

/// Built-in art under every family of rules.
Map mapForRandomSession(CellSize size) {
    Map map = starterMap(size);
    map.tileset.terrains.resize(6);
    const std::array families{Family::Blob, Family::Edge,      Family::Corner,
                              Family::Wall, Family::Waterfall, Family::Blob};
    for (int index = 0; index < 6; ++index) {
        map.tileset.terrains[index].family = families[index];
        map.tileset.terrains[index].joins = {.anything = index == 3,
                                             .terrains = {static_cast<TerrainId>((index + 5) % 6)}};
    }
    map.tileset.terrains[5].loneTile = true;
    map.layers.append({.id = LayerId{2}, .name = "Upper"});
    map.layers.append({.id = LayerId{3}, .name = "Objects", .content = ObjectLayer{}});
    return map;
}

/// A user who does anything that the editor offers.
class RandomUser {
public:
    explicit RandomUser(quint32 seed)
        : m_random(seed),
          m_bench(mapForRandomSession(seed % 4 == 0 ? CellSize{90, 70}
                                                    : CellSize{between(1, 20), between(1, 20)})) {}

    ToolBench& bench() { return m_bench; }
    /// Each kind of step that has changed the map.
    const std::set<QString>& effective() const { return m_effective; }

    void step() {
        if (!map().layer(m_bench.currentLayer) || oneIn(4))
            m_bench.currentLayer = anyLayer();
        if (oneIn(3))
            m_bench.document().select(
                "Select", oneIn(3) ? CellSet() : CellSet(CellRect::spanning(anyCell(), anyCell())));
        chooseOptions();
        const Revision before = m_bench.document().revision();
        const int choice = between(0, 9);
        if (choice < 5)
            useTool();
        else if (choice < 7)
            useCommand();
        else if (choice < 8)
            editStructure();
        else
            editMap();
        m_bench.toolbox().cancel();
        m_bench.toolbox().leave();
        if (const History& history = m_bench.document().history();
            m_bench.document().revision() != before)
            m_effective.insert(history.label(history.position()));
    }

private:
    const Map& map() { return m_bench.map(); }
    int between(int least, int most) { return m_random.bounded(least, most + 1); }
    bool oneIn(int count) { return between(1, count) == 1; }
    CellPos anyCell() {
        return {between(-2, map().size.width + 1), between(-2, map().size.height + 1)};
    }
    LayerId anyLayer() { return map().layers[between(0, map().layers.size() - 1)].id; }
    TerrainId anyTerrain() {
        return map().tileset.terrains[between(0, map().tileset.terrains.size() - 1)].id;
    }
    Turn anyTurn() { return static_cast<Turn>(between(0, 3)); }
    CellSet area() { return selectedOrAll(map(), m_bench.document().selection()); }

    void chooseOptions() {
        const Brush brush{static_cast<BrushShape>(between(0, 1)), between(1, 6)};
        m_bench.options = {brush,
                           brush,
                           between(1, 100),
                           between(0, 2),
                           oneIn(2),
                           static_cast<Spread>(between(0, 1)),
                           oneIn(8),
                           oneIn(5),
                           oneIn(4),
                           oneIn(4),
                           static_cast<LayerScope>(between(0, 1)),
                           oneIn(2)};
        m_bench.currentStamp =
            CellBlock::of(oneIn(3) && !map().tileset.sheets.isEmpty()
                              ? Cell::ofTile({map().tileset.sheets.first().id, {between(0, 7), 0}})
                              : Cell::ofTerrain(anyTerrain()));
        if (oneIn(4)) {
            m_bench.drag(m_bench.at(anyCell()), m_bench.at(anyCell()), Toolbox::Button::Pick);
            turnStampOrSelected(m_bench, anyTurn());
        }
    }

    void useTool() {
        const bool onObjects = map().layer(m_bench.currentLayer)->as<ObjectLayer>() != nullptr;
        const auto tool =
            static_cast<ToolKind>(onObjects ? between(int(ToolKind::Move), int(ToolKind::PlaceType))
                                            : between(0, int(ToolKind::Move)));
        m_bench.toolbox().choose(tool);
        Qt::KeyboardModifiers keys;
        for (const auto key : {Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier})
            keys.setFlag(key, oneIn(6));
        for (int gestures = between(1, 3); gestures > 0; --gestures) {
            const CellPos from = anyCell();
            m_bench.drag(from, anyCell(), keys);
        }
        m_bench.toolbox().confirm();
        m_bench.toolbox().nudge({1, 0}, oneIn(3));
    }

    void useCommand() {
        const std::vector<std::function<void()>> commands{
            [&] { selectEverything(m_bench); },
            [&] { invertSelection(m_bench); },
            [&] { deleteSelected(m_bench); },
            [&] { turnSelected(m_bench, anyTurn()); },
            [&] { pinSelected(m_bench); },
            [&] { resolveSelected(m_bench); },
            [&] { duplicateSelectedObjects(m_bench); },
            [&] { paintFromGrid(m_bench, Brush{BrushShape::Round, 9}.cellsAt({4, 4})); },
            [&] {
                if (oneIn(3))
                    bakeSelected(m_bench, TileAtlas::build(map()));
            },
            [&] {
                if (const auto clip = oneIn(2) ? cutSelected(m_bench) : copySelected(m_bench))
                    m_clip = clip->result();
            },
            [&] { paste(); }};
        commands[between(0, std::ssize(commands) - 1)]();
    }

    void paste() {
        if (!m_clip)
            return;
        m_bench.toolbox().beginPaste(*m_clip);
        m_bench.toolbox().turnPaste(anyTurn());
        m_bench.click(anyCell());
    }

    using NamedEdit = std::pair<const char*, std::function<Result<void>(Map&)>>;

    /// A refused edit is thrown away, as in the editor.
    void commitOneOf(const std::vector<NamedEdit>& edits) {
        const auto& [label, edit] = edits[between(0, std::ssize(edits) - 1)];
        if (Map edited = map();
            edit(edited) && !edited.layers.isEmpty() && !edited.tileset.terrains.isEmpty())
            m_bench.document().commit(label, edited);
    }

    void editStructure() {
        const LayerId layer = anyLayer();
        const LayerPlace place{static_cast<LayerPlace::Side>(between(0, 2)), anyLayer()};
        Layer added{.name = "New"};
        if (oneIn(2))
            added.content = oneIn(2) ? decltype(added.content)(GroupLayer{}) : ObjectLayer{};
        const auto ignoreId = [](LayerId) {};
        commitOneOf(
            {{"add layer",
              [&](Map& edited) { return addLayer(edited, added, {.layer = layer}).map(ignoreId); }},
             {"duplicate layer",
              [&](Map& edited) { return duplicateLayer(edited, layer).map(ignoreId); }},
             {"remove layer",
              [&](Map& edited) {
                  removeLayer(edited, layer);
                  return Result<void>();
              }},
             {"move layer",
              [&](Map& edited) {
                  return canMoveLayer(edited, layer, place) ? moveLayer(edited, layer, place)
                                                            : Result<void>();
              }},
             {"merge down",
              [&](Map& edited) {
                  return hasLayerToMergeInto(edited, layer) ? mergeDown(edited, layer)
                                                            : Result<void>();
              }},
             {"layer settings",
              [&](Map& edited) {
                  edited.editLayer(layer)->locked = oneIn(4);
                  edited.editLayer(layer)->offset = oneIn(2) ? QPointF() : QPointF(32, -64);
                  return Result<void>();
              }},
             {"move terrain",
              [&](Map& edited) {
                  moveTerrain(edited, anyTerrain(), between(0, 5));
                  return Result<void>();
              }},
             {"remove terrain",
              [&](Map& edited) { return removeTerrain(edited, anyTerrain(), m_task); }},
             {"remove sheet", [&](Map& edited) {
                  return edited.tileset.sheets.size() > 1
                             ? removeSheet(edited, edited.tileset.sheets.last().id, m_task)
                             : Result<void>();
              }}});
    }

    Result<void> relocate(Map& edited, const Relocation& relocation) {
        TW_ASSIGN(edited, relocated(edited, relocation, m_task));
        return {};
    }

    Result<void> generateInto(Map& edited) {
        GeneratorSettings settings =
            generators.at(between(0, std::ssize(generators) - 1)).usualSettings();
        settings.seed = m_random.generate();
        TW_TRY(checkEditable(edited, m_bench.currentLayer, LayerNeed::Cells));
        TW_ASSIGN(const CellSet cells, generate(area(), settings, m_task));
        const GeneratedPattern pattern{area(),
                                       {{cells, anyTerrain()}},
                                       oneIn(2) ? std::optional(Cell::ofTerrain(anyTerrain()))
                                                : std::nullopt,
                                       oneIn(4)};
        return paintPattern(edited, m_bench.currentLayer, pattern, m_task);
    }

    void editMap() {
        const CellSize size{std::max(1, map().size.width + between(-5, 9)),
                            std::max(1, map().size.height + between(-5, 9))};
        const std::array<Qt::Alignment, 3> anchors{Qt::AlignCenter,
                                                   Qt::AlignRight | Qt::AlignBottom, Qt::AlignLeft};
        commitOneOf(
            {{"resize",
              [&](Map& edited) {
                  return relocate(
                      edited, Relocation::resizing(edited.size, size, anchors.at(between(0, 2))));
              }},
             {"crop",
              [&](Map& edited) {
                  return oneIn(3) ? relocate(edited, Relocation::cropping(area().bounds()))
                                  : Result<void>();
              }},
             {"shift",
              [&](Map& edited) {
                  return relocate(edited, {edited.size,
                                           {between(-4, 4), between(-4, 4)},
                                           oneIn(2),
                                           oneIn(2),
                                           oneIn(2) ? std::optional(anyLayer()) : std::nullopt});
              }},
             {"replace",
              [&](Map& edited) {
                  const TerrainId replaced = anyTerrain();
                  return replaceTerrain(edited, {m_bench.currentLayer}, area(), replaced,
                                        oneIn(4) ? Cell() : Cell::ofTerrain(anyTerrain()), m_task);
              }},
             {"outside",
              [&](Map& edited) {
                  setOutside(edited, static_cast<Outside>(between(0, 4)));
                  return Result<void>();
              }},
             {"joins",
              [&](Map& edited) {
                  Terrain changed = *edited.tileset.terrain(anyTerrain());
                  changed.joins = {oneIn(4), {anyTerrain()}};
                  changeTerrain(edited, changed);
                  return Result<void>();
              }},
             {"generate", [&](Map& edited) { return generateInto(edited); }}});
    }

    QRandomGenerator m_random;
    ToolBench m_bench;
    Task m_task;
    std::optional<Map> m_clip;
    std::set<QString> m_effective;
};

/// Judged by the plain rules, a cell at a time. Empty when all is well.
QString firstFaultOf(const Map& map) {
    QString fault;
    std::set<ObjectId> ids;
    for (const Layer& layer : map.layers) {
        for (const MapObject& object : objectsOn(map, layer.id)) {
            if (!ids.insert(object.id).second)
                return "two objects share an id";
        }
        const CellGrid* grid = map.grid(layer.id);
        if (!grid)
            continue;
        grid->forEachFilledCell([&](CellPos pos, Cell cell) {
            const bool known = cell.isTerrain() ? map.tileset.terrain(cell.terrain()) != nullptr
                                                : map.tileset.sheet(cell.tile().sheet) != nullptr;
            if (!known || !map.bounds().contains(pos) ||
                (!cell.isPinned() && cell != cellByNeighbours(map, *grid, pos)))
                fault = QStringLiteral("%1 at %2, %3").arg(layer.name).arg(pos.x).arg(pos.y);
        });
    }
    return fault;
}

Result<Map> savedAndLoaded(const Map& map) {
    const QString file = QDir::temp().filePath("never-written.twmap");
    QBuffer text;
    text.open(QIODevice::WriteOnly);
    Task task;
    TW_TRY(native::writeMapText(map, native::Extent::File, text, file, task));
    return native::readMapText(text.data(), native::Extent::File, file, task);
}

} // namespace

class RandomSessionTest : public QObject {
    Q_OBJECT

private slots:
    void anySequenceOfEditsKeepsBordersUndoesRedoesAndSaves() {
        const auto sessions = static_cast<quint32>(
            std::max(40, qEnvironmentVariableIntValue("TILEWRIGHT_TEST_SESSIONS")));
        std::set<QString> effective;
        for (quint32 seed = 0; seed < sessions; ++seed) {
            RandomUser user(seed);
            Document& document = user.bench().document();
            const Map first = document.map();
            for (int step = 0; step < 80; ++step) {
                user.step();
                const QString fault = firstFaultOf(document.map());
                QVERIFY2(
                    fault.isEmpty(),
                    qPrintable(
                        QStringLiteral("seed %1, step %2, %3: %4")
                            .arg(seed)
                            .arg(step)
                            .arg(document.history().label(document.history().position()), fault)));
                QVERIFY(!document.hasDraft());
            }
            const Map last = document.map();
            const Result<Map> loaded = savedAndLoaded(last);
            TW_VERIFY_OK(loaded);
            QVERIFY2(*loaded == last, qPrintable(QStringLiteral("seed %1").arg(seed)));
            while (document.canUndo())
                document.undo();
            QCOMPARE(document.map(), first);
            while (document.canRedo())
                document.redo();
            QCOMPARE(document.map(), last);
            effective.insert(user.effective().begin(), user.effective().end());
        }
        for (const char* label : {"Paint",
                                  "Erase",
                                  "Fill",
                                  "Line",
                                  "Rectangle",
                                  "Ellipse",
                                  "Scatter",
                                  "Move",
                                  "Flip",
                                  "Rotate",
                                  "Delete",
                                  "Cut",
                                  "Paste",
                                  "Pin Shapes",
                                  "Re-resolve",
                                  "Bake to Plain Tiles",
                                  "Add Object",
                                  "add layer",
                                  "duplicate layer",
                                  "remove layer",
                                  "move layer",
                                  "merge down",
                                  "move terrain",
                                  "remove terrain",
                                  "resize",
                                  "crop",
                                  "shift",
                                  "replace",
                                  "outside",
                                  "joins",
                                  "generate"})
            QVERIFY2(effective.contains(label), label);
    }
};

TW_REGISTER_TEST(RandomSessionTest)

} // namespace tilewright

#include "random_session_test.moc"
