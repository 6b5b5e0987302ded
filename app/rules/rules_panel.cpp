#include "app/rules/rules_panel.h"

#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "core/base/tr.h"
#include "core/edit/rules/rule_edits.h"
#include "core/learn/starts.h"

namespace tilewright {
namespace {

/// A shorter list needs no filter.
constexpr int fewRules = 12;

const QStringList startActions{"rules.learn", "rules.scatter", "rules.edge", "rules.shadow",
                               "rules.depth"};

QToolButton* menuButton(const QString& icon, const QString& name, const QList<QAction*>& actions) {
    QToolButton* button = iconButton(icon, name);
    auto* menu = new QMenu(button);
    menu->addActions(actions);
    QObject::connect(button, &QToolButton::clicked, menu,
                     [=] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return button;
}

} // namespace

RulesPanel::RulesPanel(RuleFocus& focus)
    : m_focus(focus),
      m_header(new QWidget),
      m_layer(new LayerBox),
      m_filter(filterField(Tr::tr("Filter rules"))),
      m_answer(new QLabel),
      m_list(new RuleList(focus)),
      m_parts(new QSplitter(Qt::Vertical)),
      m_details(new QScrollArea),
      m_ruleForm(new RuleForm(focus)),
      m_groupForm(new RuleGroupForm(focus)),
      m_nothingChosen(hintLabel(Tr::tr("Choose a rule to change it and to see where it matches."))),
      m_empty(new EmptyState(
          Tr::tr("Rules decorate the map as you paint it. Start from a patch that you "
                 "have decorated, or from ready-made rules."))) {
    auto* header = new QVBoxLayout(m_header);
    header->setContentsMargins(6, 4, 6, 4);
    header->setSpacing(4);
    header->addLayout(layerRow());
    header->addLayout(commandRow());
    header->addWidget(m_filter);
    header->addWidget(answerBox());

    auto* forms = new QWidget;
    auto* stack = new QVBoxLayout(forms);
    stack->setContentsMargins({});
    for (QWidget* form : QWidgetList{m_ruleForm, m_groupForm, m_nothingChosen})
        stack->addWidget(form);
    m_nothingChosen->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    m_nothingChosen->setMargin(16);
    m_details->setWidget(forms);
    m_details->setWidgetResizable(true);
    m_details->setFrameShape(QFrame::NoFrame);
    m_parts->addWidget(m_list);
    m_parts->addWidget(m_details);
    m_parts->setChildrenCollapsible(false);
    m_parts->setSizes({2200, 3800});
    for (const QString& id : startActions)
        m_empty->addButton(focus.shell().action(id));
    m_empty->addButton(m_newRule);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_header);
    layout->addWidget(m_parts, 1);
    layout->addWidget(m_empty, 1);
    connect(m_filter, &QLineEdit::textChanged, m_list, &RuleList::setFilter);
    connect(m_list, &RuleList::deleteRequested, this, &RulesPanel::removeChosen);
    connect(&focus, &RuleFocus::changed, this, &RulesPanel::refresh);
    refresh();
}

QAction* RulesPanel::command(const QString& text, const QString& icon,
                             const std::function<void()>& run) {
    auto* action = new QAction(themedIcon(icon), text, this);
    connect(action, &QAction::triggered, this, run);
    return action;
}

QLayout* RulesPanel::layerRow() {
    describe(m_layer, Tr::tr("Rule layer"));
    connect(m_layer, &QComboBox::activated, this,
            [this] { m_focus.chooseLayer(m_layer->layer()); });
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(m_layer, 1);
    row->addWidget(iconButton(m_focus.shell().action("rules.reroll")));
    row->addWidget(iconButton(m_focus.shell().action("rules.settings")));
    return row;
}

QLayout* RulesPanel::commandRow() {
    m_newRule = command(Tr::tr("New Rule"), "add", [this] { addRule(); });
    QList adding{m_newRule, command(Tr::tr("New Group"), "folder", [this] { addGroup(); }),
                 new QAction(this)};
    adding.last()->setSeparator(true);
    for (const QString& id : startActions)
        adding.append(m_focus.shell().action(id));
    m_onChosen = {command(Tr::tr("Duplicate"), "duplicate", [this] { duplicateChosen(); }),
                  command(Tr::tr("Try Earlier"), "up", [this] { m_list->step(-1); }),
                  command(Tr::tr("Try Later"), "down", [this] { m_list->step(1); }),
                  command(Tr::tr("Delete"), "remove", [this] { removeChosen(); })};
    QToolButton* lighting =
        iconButton("matches", Tr::tr("Light the chosen rule's matches on the map"));
    lighting->setCheckable(true);
    lighting->setChecked(true);
    connect(lighting, &QToolButton::toggled, &m_focus, &RuleFocus::setLighting);
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(menuButton("add", Tr::tr("Add Rules"), adding));
    for (QAction* action : std::as_const(m_onChosen))
        row->addWidget(iconButton(action));
    row->addStretch();
    row->addWidget(lighting);
    row->addWidget(iconButton(m_focus.shell().action("rules.why")));
    return row;
}

QWidget* RulesPanel::answerBox() {
    m_answer->setObjectName("answer");
    m_answer->setTextFormat(Qt::PlainText);
    m_answer->setWordWrap(true);
    QToolButton* close = iconButton("close", Tr::tr("Close the answer"));
    connect(close, &QToolButton::clicked, &m_focus, &RuleFocus::forgetQuestion);
    auto* box = new QWidget;
    box->setBackgroundRole(QPalette::Button);
    box->setAutoFillBackground(true);
    auto* row = new QHBoxLayout(box);
    row->setContentsMargins(8, 6, 2, 6);
    row->addWidget(m_answer, 1);
    row->addWidget(close, 0, Qt::AlignTop);
    return box;
}

void RulesPanel::refresh() {
    const RuleSet* set = m_focus.set();
    int count = 0;
    if (set)
        forEachRule(*set, [&](const Rule&) { ++count; });
    const bool hasGroups = set && !set->groups.isEmpty();
    m_header->setVisible(m_focus.source() != nullptr);
    m_parts->setVisible(hasGroups);
    m_empty->setVisible(!hasGroups);
    m_filter->setVisible(count > fewRules || !m_filter->text().isEmpty());
    m_newRule->setEnabled(m_focus.session() != nullptr);
    for (QAction* action : std::as_const(m_onChosen))
        action->setEnabled(m_focus.group() != nullptr);
    m_answer->setText(m_focus.answer());
    m_answer->parentWidget()->setVisible(!m_answer->text().isEmpty());
    if (m_focus.session())
        m_layer->offer(m_focus.session()->map(), m_focus.layer(),
                       [](const Layer& layer) { return ruleSourceOf(&layer) != nullptr; });
    m_list->refresh();
    const Rule* rule = m_focus.rule();
    const RuleGroup* group = rule ? nullptr : m_focus.group();
    if (rule)
        m_ruleForm->display(*rule);
    if (group)
        m_groupForm->display(*group, *m_focus.source());
    m_ruleForm->setVisible(rule != nullptr);
    m_groupForm->setVisible(group != nullptr);
    m_nothingChosen->setVisible(!rule && !group);
}

void RulesPanel::addRule() {
    const RuleGroup* chosen = m_focus.group();
    const RuleGroupId chosenId = chosen ? chosen->id : RuleGroupId{};
    const int index =
        m_focus.rule() ? static_cast<int>(m_focus.rule() - chosen->rules.constData()) : 0;
    RuleId added{};
    const auto add = [&](Map& map) -> Result<void> {
        TW_ASSIGN(const RuleSource source,
                  ensureRuleLayer(map, m_focus.layer(), m_focus.session()->currentLayer()));
        RuleGroupId group = chosen ? chosenId : map.tileset.ruleSet(source.set)->groups.value(0).id;
        if (group == RuleGroupId{}) {
            TW_ASSIGN(group, addRuleGroup(map.tileset, source.set, {.name = Tr::tr("Rules")}));
        }
        Rule rule;
        rule.probes = {{{}, commonIn(map, source.watched).value(0)}};
        rule.looksOutside = true;
        TW_ASSIGN(added, tilewright::addRule(map.tileset, group, rule, index));
        return {};
    };
    m_filter->clear();
    if (m_focus.edit(Tr::tr("New Rule"), add))
        m_focus.choose({}, added);
}

void RulesPanel::addGroup() {
    RuleGroupId added{};
    const auto add = [&](Map& map) -> Result<void> {
        TW_ASSIGN(const RuleSource source,
                  ensureRuleLayer(map, m_focus.layer(), m_focus.session()->currentLayer()));
        TW_ASSIGN(added, addRuleGroup(map.tileset, source.set, {.name = Tr::tr("Group")}, 0));
        return {};
    };
    m_filter->clear();
    if (m_focus.edit(Tr::tr("New Group"), add))
        m_focus.choose(added);
}

void RulesPanel::duplicateChosen() {
    RuleGroupId group{};
    RuleId rule{};
    const auto duplicate = [&](Map& map) -> Result<void> {
        if (m_focus.rule())
            return duplicateRule(map.tileset, m_focus.rule()->id).map([&](RuleId id) {
                rule = id;
            });
        return duplicateRuleGroup(map.tileset, m_focus.group()->id).map([&](RuleGroupId id) {
            group = id;
        });
    };
    if (m_focus.group() && m_focus.edit(Tr::tr("Duplicate Rules"), duplicate))
        m_focus.choose(group, rule);
}

void RulesPanel::removeChosen() {
    if (!m_focus.group())
        return;
    const RuleGroup group = *m_focus.group();
    const qsizetype index =
        m_focus.rule() ? m_focus.rule() - m_focus.group()->rules.constData() : -1;
    m_focus.edit(Tr::tr("Delete Rules"), [&](Map& map) -> Result<void> {
        if (index < 0)
            removeRuleGroup(map, group.id);
        else
            removeRule(map.tileset, group.rules[index].id);
        return {};
    });
    if (index >= 0)
        m_focus.choose(group.id, group.rules.value(index + 1, group.rules.value(index - 1)).id);
}

} // namespace tilewright
