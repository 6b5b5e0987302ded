#include "app/fields/property_page.h"

namespace tilewright {

PropertyPage::PropertyPage(Shell& shell) : m_shell(shell), m_form(formLayout(this)) {
    m_form->setContentsMargins(8, 2, 8, 8);
    m_form->setHorizontalSpacing(8);
    m_form->setVerticalSpacing(3);
}

QPushButton* PropertyPage::commandButton(const QString& text, const QString& actionId) {
    auto* button = new QPushButton(text);
    fitToPanel(button);
    connect(button, &QPushButton::clicked, this, [this, actionId] {
        if (QAction* action = m_shell.action(actionId))
            action->trigger();
    });
    return button;
}

void PropertyPage::editMap(const QString& label, const std::function<void(Map&)>& change,
                           EditStep step) {
    const QString mergeKey = QStringLiteral("properties %1 ").arg(m_stepNumber) + label;
    session().document().edit(label, change, step == EditStep::Typing ? mergeKey : QString());
}

} // namespace tilewright
