#include "app/rules/rule_form.h"

#include "app/rules/rule_pictures.h"
#include "app/rules/tile_chooser.h"
#include "app/state/tile_icons.h"
#include "app/widgets/controls.h"
#include "core/base/tr.h"
#include "core/edit/rules/rule_edits.h"
#include "core/edit/rules/rule_layer_edits.h"
#include "core/learn/starts.h"

namespace tilewright {
namespace {

QBoxLayout* formColumn(QWidget* parent) {
    auto* column = new QVBoxLayout(parent);
    column->setContentsMargins(8, 8, 8, 8);
    column->setSpacing(6);
    return column;
}

/// It calls `rename` only for what was typed, never for a text that was put there.
QLineEdit* nameField(const QString& name, const std::function<void(const QString&)>& rename) {
    auto* field = new QLineEdit;
    describe(field, name);
    field->setPlaceholderText(name);
    QObject::connect(field, &QLineEdit::textEdited, field, rename);
    return field;
}

void showName(QLineEdit& field, const QString& name) {
    if (field.text() != name)
        field.setText(name);
}

} // namespace

RuleForm::RuleForm(RuleFocus& focus)
    : m_focus(focus),
      m_name(nameField(Tr::tr("Rule name"),
                       [&focus](const QString& name) {
                           focus.changeRule([&](Rule& rule) { rule.name = name; }, "name");
                       })),
      m_pen(new WantedBox),
      m_size(new QComboBox),
      m_pattern(new PatternView(focus, *m_pen)),
      m_choices(new QListWidget),
      m_removeChoice(iconButton("remove", Tr::tr("Remove the chosen tile"))),
      m_choiceRow(new QWidget),
      m_weight(new QDoubleSpinBox),
      m_covers(new QCheckBox(Tr::tr("Covers"))),
      m_options(new RuleOptions(focus)) {
    QBoxLayout* column = formColumn(this);
    column->addWidget(m_name);
    column->addLayout(patternPart());
    column->addLayout(choicesPart());
    column->addWidget(m_options);
    column->addStretch();
}

QLayout* RuleForm::patternPart() {
    describe(m_pen, Tr::tr("What a click in the pattern asks for"));
    describe(m_size, Tr::tr("Pattern size"));
    for (int reach = 1; reach <= Rule::longestReach; ++reach)
        m_size->addItem(QStringLiteral("%1×%1").arg(2 * reach + 1));
    connect(m_size, &QComboBox::activated, this, [this](int index) {
        const CellRect kept = CellRect::at({}).grown(index + 1);
        m_focus.changeRule([&](Rule& rule) {
            rule.probes.removeIf([&](const Probe& probe) { return !kept.contains(probe.at); });
        });
    });
    QToolButton* pick = iconButton("object-tile", Tr::tr("Ask for a certain tile"));
    connect(pick, &QToolButton::clicked, this, &RuleForm::addTileToPen);
    auto* pens = new QHBoxLayout;
    pens->setSpacing(4);
    pens->addWidget(headingLabel(Tr::tr("Where")));
    pens->addWidget(m_pen, 1);
    pens->addWidget(pick);
    pens->addWidget(m_size);
    QLabel* hint = hintLabel(
        Tr::tr("Click a place once for “is”, twice for “is not”. The framed one gets the tile."));
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const auto fitHint = [this, hint] {
        m_pattern->setReach(m_size->currentIndex() + 1);
        hint->setVisible(m_size->currentIndex() < 2);
    };
    connect(m_size, &QComboBox::currentIndexChanged, this, fitHint);
    auto* places = new QHBoxLayout;
    places->setSpacing(10);
    places->addWidget(m_pattern);
    places->addWidget(hint, 1);
    auto* part = new QVBoxLayout;
    part->addLayout(pens);
    part->addLayout(places);
    return part;
}

QLayout* RuleForm::choicesPart() {
    describe(m_choices, Tr::tr("Tiles to place"));
    m_choices->setFlow(QListView::LeftToRight);
    m_choices->setIconSize({36, 36});
    m_choices->setFixedHeight(54);
    m_choices->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_choices->setUniformItemSizes(true);
    m_choices->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_choices, &QListWidget::currentRowChanged, this, &RuleForm::displayChoice);
    QToolButton* add = iconButton("add", Tr::tr("Add tiles to place"));
    connect(add, &QToolButton::clicked, this, &RuleForm::addChoices);
    connect(m_removeChoice, &QAbstractButton::clicked, this, [this] {
        m_focus.changeRule([row = m_choices->currentRow()](Rule& rule) {
            if (row >= 0 && row < rule.choices.size())
                rule.choices.removeAt(row);
        });
    });
    describe(m_weight, Tr::tr("Weight"),
             Tr::tr("How often the chosen tile comes, against the others."));
    m_weight->setRange(0, 1e6);
    m_weight->setKeyboardTracking(false);
    connect(m_weight, &QDoubleSpinBox::valueChanged, this, [this](double weight) {
        changeChoice([&](RuleChoice& choice) { choice.weight = weight; },
                     QStringLiteral("weight %1 of ").arg(m_choices->currentRow()));
    });
    describe(m_covers, m_covers->text(), Tr::tr("Later rules stop where this tile is placed."));
    connect(m_covers, &QCheckBox::clicked, this,
            [this](bool on) { changeChoice([&](RuleChoice& choice) { choice.stops = on; }); });
    auto* weights = new QHBoxLayout(m_choiceRow);
    weights->setContentsMargins({});
    weights->addWidget(new QLabel(Tr::tr("Weight")));
    weights->addWidget(m_weight, 1);
    weights->addWidget(m_covers);
    auto* tiles = new QHBoxLayout;
    tiles->setSpacing(4);
    tiles->addWidget(headingLabel(Tr::tr("Place")));
    tiles->addWidget(m_choices, 1);
    tiles->addWidget(add);
    tiles->addWidget(m_removeChoice);
    auto* part = new QVBoxLayout;
    part->addLayout(tiles);
    part->addWidget(m_choiceRow);
    return part;
}

void RuleForm::display(const Rule& rule) {
    const MapSession& session = *m_focus.session();
    const Rule before = std::exchange(m_shown, rule);
    const bool isOther = before.id != rule.id;
    showName(*m_name, rule.name);
    QList<Wanted> used = m_pickedTiles;
    used.removeIf([&](const Wanted& picked) {
        return !session.map().tileset.sheet(picked.tile.tile().sheet);
    });
    for (const Probe& probe : rule.probes)
        used.append(probe.wanted);
    m_pen->offer(session, m_focus.source()->watched, used);
    if (isOther && !rule.probes.isEmpty())
        m_pen->choose({{}, (probesAt(rule, {}) + rule.probes).first().wanted});
    m_size->setCurrentIndex(std::max(reachOf(rule) - 1, isOther ? 0 : m_size->currentIndex()));
    m_pattern->update();
    if (isOther || before.choices != rule.choices) {
        const QSignalBlocker quiet(m_choices);
        const int row = isOther ? 0 : std::max(0, m_choices->currentRow());
        const RulePictures pictures{session.map().tileset, *session.atlas()};
        m_choices->clear();
        for (const RuleChoice& choice : rule.choices) {
            auto* item = new QListWidgetItem(pictureIcon(pictures.of(choice)), {}, m_choices);
            item->setSizeHint({42, 42});
            item->setData(Qt::AccessibleTextRole, Tr::tr("Choice %1").arg(m_choices->count()));
        }
        m_choices->setCurrentRow(std::min(row, m_choices->count() - 1));
    }
    displayChoice();
    m_options->display(rule);
}

void RuleForm::displayChoice() {
    const RuleChoice choice = m_shown.choices.value(m_choices->currentRow());
    const QSignalBlocker quiet(m_weight);
    m_weight->setValue(choice.weight);
    m_covers->setChecked(choice.stops);
    m_covers->setVisible(!m_shown.stops);
    m_choiceRow->setVisible(m_shown.choices.size() > (m_shown.stops ? 1 : 0));
    m_removeChoice->setEnabled(!m_shown.choices.isEmpty());
}

void RuleForm::changeChoice(const std::function<void(RuleChoice&)>& change, const QString& part) {
    m_focus.changeRule(
        [&](Rule& rule) {
            if (const int row = m_choices->currentRow(); row >= 0 && row < rule.choices.size())
                change(rule.choices[row]);
        },
        part);
}

void RuleForm::addChoices() {
    const QList<RuleChoice> added = askForTiles(window(), *m_focus.session());
    m_focus.changeRule([&](Rule& rule) {
        if (std::ranges::none_of(rule.choices, isStamp))
            rule.pivot = footOf(added).value_or(rule.pivot);
        rule.choices += added;
    });
}

void RuleForm::addTileToPen() {
    const Cell tile = askForTiles(window(), *m_focus.session()).value(0).rows.value(0).value(0);
    if (!tile.isTile() || !m_focus.rule())
        return;
    m_pickedTiles.append({{}, {}, tile.withFlips({})});
    display(*m_focus.rule());
    m_pen->choose({{}, m_pickedTiles.last()});
}

RuleGroupForm::RuleGroupForm(RuleFocus& focus)
    : m_onHere(new QCheckBox(Tr::tr("On for this layer"))),
      m_onElsewhere(new QCheckBox(Tr::tr("On unless a layer switches it off"))) {
    const auto change = [&focus](const std::function<void(Map&, RuleGroup&)>& edit,
                                 const QString& key) {
        if (!focus.group())
            return;
        const RuleGroupId id = focus.group()->id;
        focus.edit(
            Tr::tr("Change Rule Group"),
            [&](Map& map) -> Result<void> {
                edit(map, *editRuleGroup(map.tileset, id));
                return {};
            },
            key.isEmpty() ? key : key + QString::number(static_cast<int>(id)));
    };
    m_name = nameField(Tr::tr("Group name"), [=](const QString& name) {
        change([&](Map&, RuleGroup& group) { group.name = name; }, "group name");
    });
    describe(m_onHere, m_onHere->text());
    describe(m_onElsewhere, m_onElsewhere->text(),
             Tr::tr("For every layer and map that shares these rules."));
    connect(m_onHere, &QCheckBox::clicked, this, [change, &focus](bool on) {
        change([&](Map& map,
                   const RuleGroup& group) { switchRuleGroup(map, focus.layer(), group.id, on); },
               {});
    });
    connect(m_onElsewhere, &QCheckBox::clicked, this, [change, &focus, this](bool on) {
        change(
            [&](Map& map, RuleGroup& group) {
                group.enabled = on;
                switchRuleGroup(map, focus.layer(), group.id, m_onHere->isChecked());
            },
            {});
    });
    QBoxLayout* column = formColumn(this);
    for (QWidget* control : QWidgetList{m_name, m_onHere, m_onElsewhere})
        column->addWidget(control);
    column->addWidget(hintLabel(
        Tr::tr("Rules are tried from the top of the list. Drag them to change the order.")));
    column->addStretch();
}

void RuleGroupForm::display(const RuleGroup& group, const RuleSource& source) {
    showName(*m_name, group.name);
    m_onHere->setChecked(isOn(group, source));
    m_onElsewhere->setChecked(group.enabled);
}

} // namespace tilewright
