#include "app/rules/rule_focus.h"

#include "app/state/canvas_questions.h"
#include "app/widgets/theme.h"
#include "core/base/tr.h"
#include "core/edit/rules/rule_edits.h"
#include "core/learn/rule_words.h"
#include "core/model/find_by_id.h"

#include <QPainter>

namespace tilewright {

RuleFocus::RuleFocus(Shell& shell) : QObject(&shell), m_shell(shell) {
    const Workspace* workspace = &shell.workspace();
    connect(workspace, &Workspace::currentChanged, this, [this] {
        m_lit.reset();
        refresh();
    });
    for (const auto signal : {&Workspace::historyChanged, &Workspace::currentLayerChanged})
        connect(workspace, signal, this, &RuleFocus::refresh);
    connect(workspace, &Workspace::atlasChanged, this, &RuleFocus::refresh, Qt::QueuedConnection);
    // The lit cells follow a stroke while it is drawn.
    connect(workspace, &Workspace::documentChanged, this, [this] {
        if (m_isShown && session())
            emit session() -> repaintRequested();
    });
}

void RuleFocus::refresh() {
    if (!m_isShown)
        return;
    m_verdicts.clear();
    if (MapSession* current = session()) {
        auto& own = current->data<Place>();
        own.layer = layer();
        for (const RuleVerdict& verdict :
             own.asked&& set() ? engineOf(current->map(), own.layer).verdictsAt(*own.asked)
                               : QList<RuleVerdict>())
            m_verdicts.insert(verdict.rule, verdict);
        emit current->repaintRequested();
    }
    emit changed();
}

RuleEngine RuleFocus::engineOf(const Map& map, LayerId layer) const {
    if (!m_book || m_prepared != map.tileset) {
        m_prepared = map.tileset;
        m_book = std::make_shared<const RuleBook>(m_prepared);
    }
    return {map, layer, m_book};
}

LayerId RuleFocus::layer() const {
    if (!session())
        return noLayer;
    const Place own = place();
    const LayerId current = session()->currentLayer();
    const auto fitness = [&](const Layer& candidate) {
        const RuleSource* rules = ruleSourceOf(&candidate);
        const bool isLast = candidate.id == own.layer;
        return std::tuple(rules != nullptr, isLast && own.asked, candidate.id == current,
                          rules && rules->watched == current, isLast);
    };
    const QList<Layer>& layers = session()->map().layers;
    const auto best = std::ranges::max_element(layers, {}, fitness);
    return best != layers.end() && ruleSourceOf(&*best) ? best->id : noLayer;
}

const RuleSource* RuleFocus::source() const {
    return session() ? ruleSourceOf(session()->map().layer(layer())) : nullptr;
}

const RuleSet* RuleFocus::set() const {
    const RuleSource* rules = source();
    return rules ? session()->map().tileset.ruleSet(rules->set) : nullptr;
}

const RuleGroup* RuleFocus::group() const {
    const RuleSet* rules = set();
    if (!rules)
        return nullptr;
    const Place own = place();
    const auto holder = std::ranges::find_if(
        rules->groups, [&](const RuleGroup& group) { return findById(group.rules, own.rule); });
    return holder == rules->groups.end() ? findById(rules->groups, own.group) : &*holder;
}

const Rule* RuleFocus::rule() const {
    const RuleGroup* holder = group();
    return holder ? findById(holder->rules, place().rule) : nullptr;
}

void RuleFocus::chooseLayer(LayerId layer) {
    if (!session())
        return;
    session()->data<Place>() = {layer, {}, {}, {}};
    if (this->layer() != layer)
        session()->setCurrentLayer(layer);
    refresh();
}

void RuleFocus::choose(RuleGroupId group, RuleId rule) {
    if (!session())
        return;
    session()->data<Place>().group = group;
    session()->data<Place>().rule = rule;
    refresh();
}

bool RuleFocus::edit(const QString& label, const std::function<Result<void>(Map&)>& change,
                     const QString& mergeKey) {
    if (!session())
        return false;
    Map map = session()->map();
    const Result<void> outcome = change(map);
    if (outcome)
        session()->document().commit(label, std::move(map), mergeKey);
    else
        m_shell.showError(outcome.error(), session());
    refresh();
    return outcome.has_value();
}

void RuleFocus::changeRule(const std::function<void(Rule&)>& change, const QString& part) {
    if (!rule())
        return;
    Rule changed = *rule();
    change(changed);
    edit(
        Tr::tr("Change Rule"), [&](Map& map) { return replaceRule(map.tileset, changed); },
        part.isEmpty() ? part : part + QString::number(static_cast<int>(changed.id)));
}

void RuleFocus::askWhy() {
    if (session())
        askForClick(*session(), Tr::tr("Click a cell to see why it has its tile."),
                    [this](QPointF pixel) { answerAt(pixel); });
}

void RuleFocus::answerAt(QPointF pixel) {
    if (!session())
        return;
    const Map& map = session()->map();
    const LayerId shown = layer();
    const auto cellOn = [&](LayerId id) { return map.cellAt(pixel - session()->seenOffsetOf(id)); };
    Place own = place();
    own.layer = shown;
    own.asked = map.bounds().contains(cellOn(shown)) ? std::optional(cellOn(shown)) : std::nullopt;
    // The layer in the panel answers if it can, and otherwise the top one that draws there.
    bool isSettled = false;
    for (const Layer& candidate : map.layers) {
        if (isSettled || !ruleSourceOf(&candidate) || !map.styleOf(candidate).visible)
            continue;
        const int span = candidate.as<GridLayer>()->span;
        const CellPos cell = cellOn(candidate.id);
        for (const RuleTile& placed :
             engineOf(map, candidate.id)
                 .tilesIn(CellRect::at({cell.x - cell.x % span, cell.y - cell.y % span}))) {
            own = {candidate.id, {}, placed.rule, placed.origin};
            isSettled = candidate.id == shown;
        }
    }
    session()->data<Place>() = own;
    m_shell.showDock("rules");
    refresh();
}

void RuleFocus::forgetQuestion() {
    if (session())
        session()->data<Place>().asked.reset();
    refresh();
}

std::optional<CellPos> RuleFocus::askedCell() const {
    return m_verdicts.isEmpty() ? std::nullopt : place().asked;
}

const RuleVerdict* RuleFocus::verdictOn(RuleId rule) const {
    const auto found = m_verdicts.constFind(rule);
    return found == m_verdicts.constEnd() ? nullptr : &*found;
}

QString RuleFocus::answer() const {
    const std::optional<CellPos> cell = askedCell();
    if (!cell || !set())
        return {};
    const Map& map = session()->map();
    QStringList matched;
    forEachRule(*set(), [&](const Rule& candidate) {
        const RuleVerdict* verdict = verdictOn(candidate.id);
        if (verdict && verdict->outcome == RuleVerdict::Outcome::Matched)
            matched << Tr::tr("“%1”").arg(ruleTitle(map.tileset, candidate));
    });
    const QString where = QStringLiteral("%1, %2").arg(cell->x).arg(cell->y);
    QString text = Tr::tr("Cell %1 has its tile from %2.").arg(where, matched.join(", "));
    if (!map.grid(layer())->at(*cell).isEmpty())
        text = Tr::tr("Cell %1 was erased or painted over by hand.").arg(where);
    else if (matched.isEmpty())
        text = Tr::tr("No rule places anything at cell %1.").arg(where);
    const RuleVerdict* verdict = rule() ? verdictOn(rule()->id) : nullptr;
    if (!verdict || verdict->outcome == RuleVerdict::Outcome::Matched)
        return text + u'\n' + Tr::tr("Choose a rule to see why it was not used.");
    return text + u'\n' +
           Tr::tr("The chosen rule: %1").arg(verdictText(map, layer(), *rule(), *verdict));
}

void RuleFocus::setShown(bool shown) {
    m_isShown = shown;
    refresh();
    if (!shown && session())
        emit session() -> repaintRequested();
}

void RuleFocus::setLighting(bool on) {
    m_isLighting = on;
    refresh();
}

void RuleFocus::paintOverlay(QPainter& painter, const MapSession& session, const Map& map) {
    // Beyond this, cells are too small to be told apart.
    constexpr int mostLitCells = 1 << 17;
    const Layer* shown = m_isShown && &session == this->session() ? map.layer(layer()) : nullptr;
    if (!ruleSourceOf(shown))
        return;
    const QTransform toWidget = session.layerToWidget(shown->id);
    const auto shapeOf = [&](CellPos cell, int span = 1) {
        return toWidget.map(map.lattice().outlineOf(CellRect::at(cell, {span, span})));
    };
    const QRectF seen = toWidget.inverted().mapRect(QRectF({}, session.viewport().widgetSize()));
    const CellRect area = map.lattice().cellsTouching(seen).intersected(map.bounds());
    const RuleId chosen = rule() ? rule()->id : RuleId{};
    painter.save();
    if (m_isLighting && rule() && area.size().area() <= mostLitCells) {
        if (!m_lit || m_lit->rule != chosen || m_lit->area != area || m_lit->map != map)
            m_lit = {map, area, chosen, engineOf(map, shown->id).matchesOf(chosen, area)};
        const QPolygonF first = shapeOf({});
        const bool isTiny = first.boundingRect().width() < 6;
        painter.setPen(isTiny ? QPen(Qt::NoPen) : QPen(QColor(255, 236, 120, 230)));
        painter.setBrush(QColor(255, 236, 120, isTiny ? 150 : 50));
        m_lit->cells.forEach([&](CellPos cell) {
            const QPointF away = map.lattice().distanceTo(cell) * session.viewport().zoom();
            if (map.gridShape.isSquare())
                painter.drawRect(first.boundingRect().translated(away).adjusted(0, 0, -1, -1));
            else
                painter.drawConvexPolygon(first.translated(away));
        });
    }
    painter.setBrush(Qt::NoBrush);
    const auto outline = [&](CellPos cell, const QColor& color) {
        for (const QPen& pen : {QPen(Qt::black, 5), QPen(color, 3)}) {
            painter.setPen(pen);
            painter.drawPolygon(shapeOf(cell, shown->as<GridLayer>()->span));
        }
    };
    if (const std::optional<CellPos> asked = askedCell())
        outline(*asked, Qt::white);
    if (const RuleVerdict* verdict = verdictOn(chosen); verdict && verdict->probe >= 0)
        outline(verdict->probed, themeColors().error);
    painter.restore();
}

} // namespace tilewright
