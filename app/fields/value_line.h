#pragma once

#include "app/fields/value_control.h"

#include <QLabel>

namespace tilewright {

/// One custom value: its name, its control, its buttons, and what is wrong with it.
class ValueLine : public QWidget {
public:
    /// Rows of the same form can be shown by the same line.
    struct Form {
        ValueControl::Kind kind = ValueControl::Kind::Text;
        qsizetype depth = 0;
        bool isItem = false;
        bool hasDefault = false;
        ValueKind valueKind = ValueKind::Text;

        bool operator==(const Form&) const = default;
    };
    struct Handlers {
        ValueControl::Report change;
        TextField::Check isFreeName;
        std::function<void(const QString&)> rename;
        /// Removes it, or goes back to its default.
        std::function<void()> reset;
        std::function<void(QToolButton*)> addInside;
    };

    ValueLine(Shell& shell, const Form& form, const Handlers& handlers, bool picksOnCanvas);

    const Form& form() const { return m_form; }
    void display(const ValueRow& row, const ValueChecker& checker, const QString& problem);
    /// The name if that can be typed over, and otherwise the value.
    void editStart();
    /// With the cursor after any text.
    void editValue();
    bool isEditingValue() const;

private:
    QWidget* control() const;

    Form m_form;
    /// A value has the one or the other.
    TextField* m_name = nullptr;
    QLabel* m_label = nullptr;
    ValueControl m_value;
    QToolButton* m_reset;
    QLabel* m_problem;
};

} // namespace tilewright
