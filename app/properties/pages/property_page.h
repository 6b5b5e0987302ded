#pragma once

#include "app/properties/fields/custom_properties.h"
#include "app/widgets/controls.h"
#include "app/widgets/form_dialog.h"
#include "core/base/tr.h"

namespace tilewright {

/// What the Properties panel shows of one kind of thing.
class PropertyPage : public QWidget {
public:
    explicit PropertyPage(Shell& shell);

    /// Shows the session's thing of this kind and gives its title, or nothing if there is none.
    virtual std::optional<QString> present(const MapSession& session) = 0;
    /// What is typed from now on is another undo step.
    void endStep() { ++m_stepNumber; }

protected:
    Shell& shell() const { return m_shell; }
    /// A page is only on show while a map is open.
    MapSession& session() const { return *m_shell.session(); }
    QFormLayout* form() const { return m_form; }

    /// For changes that take no time.
    void editMap(const QString& label, const std::function<void(Map&)>& change, EditStep step);

private:
    Shell& m_shell;
    QFormLayout* m_form;
    int m_stepNumber = 0;
};

/// A page whose fields are bound to the parts of a `Subject`.
template <typename Subject>
class SubjectPage : public PropertyPage {
public:
    using PropertyPage::PropertyPage;

protected:
    using Change = std::function<void(Subject&)>;

    /// Makes the change to the thing on show, as an undo step.
    virtual void apply(const QString& label, const Change& change, EditStep step) = 0;

    void displayFields(const Subject& subject) {
        for (const auto& display : m_displays)
            display(subject);
    }

    /// `get(subject)` gives the control's value, and `set(subject, value)` stores it.
    template <typename Control, typename Get, typename Set>
    Control* bindParts(const QString& label, Control* control, Get get, Set set,
                       const QString& hint = {}) {
        addFormRow(form(), label, control, hint);
        m_displays.push_back(
            [control, get](const Subject& subject) { control->display(get(subject)); });
        control->edited = [this, set,
                           name = control->accessibleName()](const typename Control::Value& value) {
            apply(
                Tr::tr("Change %1").arg(name),
                [set, value](Subject& subject) { set(subject, value); }, Control::step);
        };
        return control;
    }

    template <typename Control, typename Member>
    Control* bindMember(const QString& label, Control* control, Member Subject::* member,
                        const QString& hint = {}) {
        using Value = typename Control::Value;
        return bindParts(
            label, control,
            [member](const Subject& subject) { return static_cast<Value>(subject.*member); },
            [member](Subject& subject, const Value& value) {
                subject.*member = static_cast<Member>(value);
            },
            hint);
    }

    void bindCustomProperties() {
        auto* list = new CustomProperties(
            shell(),
            [this](const QString& label, const CustomProperties::Change& change, EditStep step) {
                apply(label, [change](Subject& subject) { change(subject.properties); }, step);
            });
        form()->addRow(list);
        m_displays.push_back([list](const Subject& subject) { list->display(subject.properties); });
    }

private:
    std::vector<std::function<void(const Subject&)>> m_displays;
};

} // namespace tilewright
