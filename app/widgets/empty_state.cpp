#include "app/widgets/empty_state.h"

#include "app/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>

namespace tilewright {

EmptyState::EmptyState(const QString& text) : m_text(hintLabel(text)), m_buttons(new QHBoxLayout) {
    m_text->setAlignment(Qt::AlignCenter);
    m_buttons->setAlignment(Qt::AlignCenter);
    m_buttons->setSpacing(8);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 4, 16, 4);
    layout->setSpacing(14);
    layout->addStretch();
    layout->addWidget(m_text);
    layout->addLayout(m_buttons);
    layout->addStretch();
}

void EmptyState::addButton(QAction* action) {
    if (!action)
        return;
    auto* button = new QPushButton(action->icon(), withoutMnemonics(plainLabel(action->text())));
    describe(button, action->text(), action->toolTip());
    button->setEnabled(action->isEnabled());
    connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    m_buttons->addWidget(button);
    if (constexpr int mostInARow = 3; m_buttons->count() > mostInARow)
        m_buttons->setDirection(QBoxLayout::TopToBottom);
}

} // namespace tilewright
