#pragma once

#include "app/rules/rule_focus.h"

#include <QFormLayout>

namespace tilewright {

/// Every setting of the chosen rule but its pattern and tiles. The rarer ones are folded away.
class RuleOptions : public QWidget {
    Q_OBJECT

public:
    explicit RuleOptions(RuleFocus& focus);

    void display(const Rule& rule);

private:
    /// Reaches one value of a rule, to read or write it.
    template <typename Value>
    using Part = std::function<Value&(Rule&)>;

    using Change = std::function<void(Rule&)>;
    void change(const QWidget* control, const Change& edit);
    QWidget* numberField(const QString& name, int least, int most, const Part<int>& part);
    QWidget* pairField(const QString& name, int least, int most, const Part<int>& x,
                       const Part<int>& y);
    QWidget* pixelsField(const QString& name, QPoint Rule::* member);
    QWidget* shareField(const QString& name, const Part<double>& part);
    QWidget* flagField(const QString& text, const Part<bool>& part);
    QWidget* outsideField();
    void addRhythmRows(QFormLayout* form);
    void addPatchRows(QFormLayout* form);
    void addDrawingRows(QFormLayout* form);

    RuleFocus& m_focus;
    QList<std::function<void(Rule&)>> m_displays;
    bool m_isDisplaying = false;
};

} // namespace tilewright
