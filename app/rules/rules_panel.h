#pragma once

#include "app/rules/rule_form.h"
#include "app/rules/rule_list.h"
#include "app/widgets/empty_state.h"

#include <QScrollArea>
#include <QSplitter>

namespace tilewright {

/// The rule editor: a rule layer's list of rules, over the chosen rule or group.
class RulesPanel : public QWidget {
    Q_OBJECT

public:
    explicit RulesPanel(RuleFocus& focus);

private:
    QLayout* layerRow();
    QLayout* commandRow();
    QWidget* answerBox();
    QAction* command(const QString& text, const QString& icon, const std::function<void()>& run);
    void refresh();
    void addRule();
    void addGroup();
    void duplicateChosen();
    void removeChosen();

    RuleFocus& m_focus;
    QWidget* m_header;
    LayerBox* m_layer;
    QLineEdit* m_filter;
    QLabel* m_answer;
    RuleList* m_list;
    QSplitter* m_parts;
    QScrollArea* m_details;
    RuleForm* m_ruleForm;
    RuleGroupForm* m_groupForm;
    QLabel* m_nothingChosen;
    EmptyState* m_empty;
    QAction* m_newRule = nullptr;
    QList<QAction*> m_onChosen;
};

} // namespace tilewright
