#pragma once

#include "app/fields/class_field.h"
#include "app/fields/custom_properties.h"
#include "app/widgets/controls.h"
#include "app/widgets/form_dialog.h"
#include "core/base/tr.h"

namespace tilewright {

/// A form for one kind of thing in the current map.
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

    /// A button that runs another feature's command.
    QPushButton* commandButton(const QString& text, const QString& actionId);
    /// For changes that take no time.
    void editMap(const QString& label, const std::function<void(Map&)>& change, EditStep step);

private:
    Shell& m_shell;
    QFormLayout* m_form;
    int m_stepNumber = 0;
};

/// A page whose fields are bound to the parts of a `Subject`, of which it shows one or several.
template <typename Subject>
class SubjectPage : public PropertyPage {
public:
    using PropertyPage::PropertyPage;

protected:
    using Change = std::function<void(Subject&)>;
    using Test = std::function<bool(const Subject&)>;
    using Display = std::function<void(const QList<Subject>&)>;

    /// Makes the change to each thing on show, as one undo step.
    virtual void apply(const QString& label, const Change& change, EditStep step) = 0;

    void displayFields(const QList<Subject>& subjects) {
        for (const auto& [row, applies, display] : m_rows) {
            QList<Subject> concerned = subjects;
            if (applies) {
                concerned.removeIf(std::not_fn(applies));
                form()->setRowVisible(row, !concerned.isEmpty());
            }
            if (display && !concerned.isEmpty())
                display(concerned);
        }
    }

    /// The rows that are added from now on show and change only the subjects that pass.
    void rowsFor(Test applies) { m_applies = std::move(applies); }
    void rowsForAll() { m_applies = {}; }

    template <typename Widget>
    Widget* addRow(const QString& label, Widget* widget, const QString& hint = {},
                   const Display& display = {}) {
        addFormRow(form(), label, widget, hint);
        m_rows.push_back({widget, m_applies, display});
        return widget;
    }
    void addWideRow(QWidget* widget, const Display& display = {}) {
        form()->addRow(widget);
        m_rows.push_back({widget, m_applies, display});
    }
    void addHeading(const QString& text) {
        QLabel* label = headingLabel(text);
        label->setContentsMargins(0, 6, 0, 2);
        addWideRow(label);
    }

    /// `get(subject)` gives the control's value, and `set(subject, value)` stores it.
    template <typename Control, typename Get, typename Set>
    Control* bindParts(const QString& label, Control* control, Get get, Set set,
                       const QString& hint = {}) {
        return addRow(label, control, hint, binding(control, get, set));
    }

    template <typename Control, typename Member>
    Control* bindMember(const QString& label, Control* control, Member Subject::* member,
                        const QString& hint = {}) {
        return bindInner(label, control, std::identity(), member, hint);
    }

    /// For a member of the struct that `inner(subject)` refers to.
    template <typename Control, typename Inner, typename Part, typename Member>
    Control* bindInner(const QString& label, Control* control, Inner inner, Member Part::* member,
                       const QString& hint = {}) {
        using Value = typename Control::Value;
        return bindParts(
            label, control,
            [inner, member](const Subject& subject) {
                return converted<Value>(std::invoke(inner, subject).*member);
            },
            [inner, member](Subject& subject, const Value& value) {
                std::invoke(inner, subject).*member = converted<Member>(value);
            },
            hint);
    }

    /// For a `QSize`.
    template <typename Get, typename Set>
    void bindSides(const QString& label, int least, int most, Get get, Set set,
                   const QString& hint = {}) {
        bindParts(
            label, PairField::ofSides(label, least, most),
            [get](const Subject& subject) {
                const QSize size = get(subject);
                return QPointF(size.width(), size.height());
            },
            [set](Subject& subject, QPointF sides) {
                set(subject, QSizeF(sides.x(), sides.y()).toSize());
            },
            hint);
    }

    ClassField* bindClass(const QStringList& commands = {}) {
        return bindMember(Tr::tr("Class"), new ClassField(shell(), commands), &Subject::className,
                          Tr::tr("What it is to your game. A type of this name gives it fields."));
    }

    void bindCustomProperties() {
        const auto report = [this](const QString& label, const CustomProperties::Change& change,
                                   EditStep step) {
            const auto changeOwner = [change, tileset = session().map().tileset](Subject& subject) {
                ValueHolder holder = ValueHolder::of(tileset, std::as_const(subject));
                change(holder);
                subject.properties = holder.own;
            };
            apply(label, changeOwner, step);
        };
        auto* list = new CustomProperties(shell(), report);
        addWideRow(list, [this, list](const QList<Subject>& subjects) {
            QList<ValueHolder> holders;
            for (const Subject& subject : subjects)
                holders.append(ValueHolder::of(session().map().tileset, subject));
            list->display(session().map(), holders);
        });
    }

private:
    struct Row {
        QWidget* widget = nullptr;
        Test applies;
        Display display;
    };

    template <typename To, typename From>
    static To converted(const From& value) {
        if constexpr (std::is_same_v<To, QPoint>)
            return value.toPoint();
        else
            return static_cast<To>(value);
    }

    template <typename Control, typename Get, typename Set>
    Display binding(Control* control, Get get, Set set) {
        using Value = typename Control::Value;
        control->edited = [=, this, applies = m_applies](const Value& value) {
            const auto change = [=](Subject& subject) {
                if (applies && !applies(subject))
                    return;
                if constexpr (std::is_same_v<Control, PairField>)
                    set(subject, control->withEdit(get(subject)));
                else
                    set(subject, value);
            };
            apply(Tr::tr("Change %1").arg(control->accessibleName()), change, Control::step);
        };
        return [control, get](const QList<Subject>& subjects) {
            QList<Value> values;
            for (const Subject& subject : subjects)
                values.append(get(subject));
            displayValues(control, values);
        };
    }

    std::vector<Row> m_rows;
    Test m_applies;
};

} // namespace tilewright
