#include "app/rules/rule_options.h"

#include "app/widgets/controls.h"
#include "app/widgets/form_dialog.h"
#include "app/widgets/icons.h"
#include "app/widgets/slider_field.h"
#include "core/base/tr.h"

#include <QCheckBox>
#include <QScopedValueRollback>

namespace tilewright {
namespace {

QFormLayout* narrowForm(QWidget* parent = nullptr) {
    QFormLayout* form = formLayout(parent);
    form->setContentsMargins({});
    form->setHorizontalSpacing(8);
    form->setVerticalSpacing(6);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    return form;
}

RuleNoise& noiseOf(Rule& rule) {
    return rule.noise ? *rule.noise : rule.noise.emplace();
}

} // namespace

RuleOptions::RuleOptions(RuleFocus& focus) : m_focus(focus) {
    QFormLayout* form = narrowForm(this);
    addFormRow(form, Tr::tr("Chance"),
               shareField(Tr::tr("Chance"), [](Rule& rule) -> double& { return rule.chance; }),
               Tr::tr("How often it places something where its pattern fits."));
    addFormRow(form, Tr::tr("Mirror"),
               controlRow({flagField(Tr::tr("Sideways"), &Rule::mirrorX),
                           flagField(Tr::tr("Upwards"), &Rule::mirrorY)}),
               Tr::tr("Also tries the pattern mirrored, and then mirrors its tiles."));

    auto* more = new QWidget;
    QFormLayout* rare = narrowForm(more);
    QToolButton* unfold = iconButton("chevron-right", Tr::tr("More options"));
    unfold->setText(Tr::tr("More options"));
    unfold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(unfold, &QToolButton::clicked, more, [=] {
        more->setVisible(more->isHidden());
        unfold->setIcon(themedIcon(more->isHidden() ? "chevron-right" : "chevron-down"));
    });
    form->addRow(unfold);
    form->addRow(more);
    more->hide();

    QWidget* stops = flagField(Tr::tr("Later rules stop here"), &Rule::stops);
    describe(stops, Tr::tr("Later rules stop here"),
             Tr::tr("Otherwise they also draw, beneath this one."));
    rare->addRow(stops);
    addFormRow(rare, Tr::tr("Outside"), outsideField(),
               Tr::tr("What the pattern sees beyond the map."));
    addRhythmRows(rare);
    addPatchRows(rare);
    addDrawingRows(rare);
}

void RuleOptions::display(const Rule& rule) {
    const QScopedValueRollback displaying(m_isDisplaying, true);
    for (const auto& show : std::as_const(m_displays)) {
        Rule copy = rule;
        show(copy);
    }
}

void RuleOptions::change(const QWidget* control, const Change& edit) {
    if (!m_isDisplaying)
        m_focus.changeRule(edit, control ? control->accessibleName() : QString());
}

QWidget* RuleOptions::numberField(const QString& name, int least, int most, const Part<int>& part) {
    QSpinBox* field = spinBox(least, most, least);
    describe(field, name);
    field->setKeyboardTracking(false);
    field->setMinimumWidth(56);
    m_displays.append([=](Rule& rule) { field->setValue(part(rule)); });
    connect(field, &QSpinBox::valueChanged, this,
            [=, this](int value) { change(field, [&](Rule& rule) { part(rule) = value; }); });
    return field;
}

QWidget* RuleOptions::pairField(const QString& name, int least, int most, const Part<int>& x,
                                const Part<int>& y) {
    return controlRow({numberField(Tr::tr("%1, across").arg(name), least, most, x),
                       numberField(Tr::tr("%1, down").arg(name), least, most, y)});
}

QWidget* RuleOptions::pixelsField(const QString& name, QPoint Rule::* member) {
    return pairField(
        name, -limits::tileSide, limits::tileSide,
        [member](Rule& rule) -> int& { return (rule.*member).rx(); },
        [member](Rule& rule) -> int& { return (rule.*member).ry(); });
}

QWidget* RuleOptions::shareField(const QString& name, const Part<double>& part) {
    auto* field = new SliderField(name, 0, 100, 0, "%");
    field->setAccessibleName(name);
    m_displays.append([=](Rule& rule) {
        if (const int percent = qRound(part(rule) * 100); percent != field->value())
            field->setValue(percent);
    });
    connect(field, &SliderField::valueEdited, this, [=, this](int percent) {
        change(field, [&](Rule& rule) { part(rule) = percent / 100.0; });
    });
    return field;
}

QWidget* RuleOptions::flagField(const QString& text, const Part<bool>& part) {
    auto* field = new QCheckBox(text);
    field->setAccessibleName(text);
    m_displays.append([=](Rule& rule) { field->setChecked(part(rule)); });
    connect(field, &QCheckBox::toggled, this,
            [=, this](bool on) { change(nullptr, [&](Rule& rule) { part(rule) = on; }); });
    return field;
}

QWidget* RuleOptions::outsideField() {
    constexpr int noMatch = -2;
    constexpr int nothing = -1;
    auto* field = new QComboBox;
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_displays.append([=, this](const Rule& rule) {
        field->clear();
        field->addItem(Tr::tr("Never matches"), noMatch);
        field->addItem(Tr::tr("Nothing"), nothing);
        for (const Terrain& terrain : m_focus.session()->map().tileset.terrains)
            field->addItem(terrain.name, static_cast<int>(terrain.id));
        const int seen = rule.outside ? static_cast<int>(*rule.outside) : nothing;
        field->setCurrentIndex(field->findData(rule.looksOutside ? seen : noMatch));
    });
    connect(field, &QComboBox::activated, this, [=, this] {
        const int chosen = field->currentData().toInt();
        change(field, [&](Rule& rule) {
            rule.looksOutside = chosen != noMatch;
            rule.outside =
                chosen < 0 ? std::nullopt : std::optional(static_cast<TerrainId>(chosen));
        });
    });
    return field;
}

void RuleOptions::addRhythmRows(QFormLayout* form) {
    addFormRow(form, Tr::tr("Every"),
               pairField(
                   Tr::tr("Every"), 1, limits::mapSide,
                   [](Rule& rule) -> int& { return rule.every.width; },
                   [](Rule& rule) -> int& { return rule.every.height; }));
    addFormRow(form, Tr::tr("From cell"),
               pairField(
                   Tr::tr("From cell"), -limits::mapSide, limits::mapSide,
                   [](Rule& rule) -> int& { return rule.firstCell.x; },
                   [](Rule& rule) -> int& { return rule.firstCell.y; }));
    auto* stagger = new QComboBox;
    stagger->addItems({Tr::tr("Nothing"), Tr::tr("Rows"), Tr::tr("Columns")});
    addFormRow(form, Tr::tr("Stagger"), stagger,
               Tr::tr("Shifts every second row or column, like bricks."));
    m_displays.append(
        [=](const Rule& rule) { stagger->setCurrentIndex(static_cast<int>(rule.stagger)); });
    connect(stagger, &QComboBox::activated, this, [=, this](int index) {
        change(stagger, [&](Rule& rule) { rule.stagger = static_cast<Stagger>(index); });
    });
}

void RuleOptions::addPatchRows(QFormLayout* form) {
    auto* patches = new QCheckBox(Tr::tr("Only in patches"));
    describe(patches, patches->text(),
             Tr::tr("Smooth noise keeps the rule to about half of the map."));
    connect(patches, &QCheckBox::toggled, this, [this](bool on) {
        change(nullptr,
               [&](Rule& rule) { rule.noise = on ? std::optional(RuleNoise()) : std::nullopt; });
    });
    form->addRow(patches);
    auto* scale = new QDoubleSpinBox;
    scale->setRange(0, 1000);
    scale->setDecimals(3);
    scale->setSingleStep(0.02);
    scale->setKeyboardTracking(false);
    connect(scale, &QDoubleSpinBox::valueChanged, this, [=, this](double value) {
        change(scale, [&](Rule& rule) { noiseOf(rule).scale = value; });
    });
    addFormRow(form, Tr::tr("Fineness"), scale, Tr::tr("Lower values give larger patches."));
    QWidget* octaves = numberField(Tr::tr("Roughness"), 1, 8,
                                   [](Rule& rule) -> int& { return noiseOf(rule).octaves; });
    addFormRow(form, Tr::tr("Roughness"), octaves);
    QWidget* seed = numberField(Tr::tr("Seed"), std::numeric_limits<int>::min(),
                                std::numeric_limits<int>::max(),
                                [](Rule& rule) -> int& { return noiseOf(rule).seed; });
    addFormRow(form, Tr::tr("Seed"), seed);
    m_displays.append([=](Rule& rule) {
        patches->setChecked(rule.noise.has_value());
        for (QWidget* field : QWidgetList{scale, octaves, seed})
            form->setRowVisible(field, rule.noise.has_value());
        scale->setValue(noiseOf(rule).scale);
    });
}

void RuleOptions::addDrawingRows(QFormLayout* form) {
    addFormRow(form, Tr::tr("Opacity"), shareField(Tr::tr("Rule opacity"), &Rule::opacity));
    for (const auto& [name, member] : {std::pair(Tr::tr("Offset"), &Rule::offset),
                                       std::pair(Tr::tr("Jitter from"), &Rule::leastJitter),
                                       std::pair(Tr::tr("Jitter to"), &Rule::mostJitter)})
        addFormRow(form, name, pixelsField(name, member));
    const QString hint = Tr::tr("The part of a stamp that lies on the cell.");
    addFormRow(form, Tr::tr("Pivot X"),
               shareField(Tr::tr("Pivot X"), [](Rule& rule) -> double& { return rule.pivot.rx(); }),
               hint);
    addFormRow(form, Tr::tr("Pivot Y"),
               shareField(Tr::tr("Pivot Y"), [](Rule& rule) -> double& { return rule.pivot.ry(); }),
               hint);
}

} // namespace tilewright
