#pragma once

#include "app/rules/pattern_view.h"
#include "app/rules/rule_options.h"

#include <QCheckBox>
#include <QListWidget>
#include <QSpinBox>

namespace tilewright {

/// The chosen rule: its name, pattern, tiles and options.
class RuleForm : public QWidget {
    Q_OBJECT

public:
    explicit RuleForm(RuleFocus& focus);

    void display(const Rule& rule);

private:
    QLayout* patternPart();
    QLayout* choicesPart();
    void displayChoice();
    void changeChoice(const std::function<void(RuleChoice&)>& change, const QString& part = {});
    void addChoices();
    void addTileToPen();

    RuleFocus& m_focus;
    QLineEdit* m_name;
    WantedBox* m_pen;
    QComboBox* m_size;
    PatternView* m_pattern;
    QListWidget* m_choices;
    QAbstractButton* m_removeChoice;
    QWidget* m_choiceRow;
    QDoubleSpinBox* m_weight;
    QCheckBox* m_covers;
    RuleOptions* m_options;
    Rule m_shown;
    QList<Wanted> m_pickedTiles;
};

/// The chosen group: its name and where it is on.
class RuleGroupForm : public QWidget {
    Q_OBJECT

public:
    explicit RuleGroupForm(RuleFocus& focus);

    void display(const RuleGroup& group, const RuleSource& source);

private:
    QLineEdit* m_name;
    QCheckBox* m_onHere;
    QCheckBox* m_onElsewhere;
};

} // namespace tilewright
