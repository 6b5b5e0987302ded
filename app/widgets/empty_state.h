#pragma once

#include <QLabel>

class QBoxLayout;

namespace tilewright {

/// Stands in for a panel that has nothing to show, and says what to do next.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    explicit EmptyState(const QString& text);

    void setText(const QString& text) { m_text->setText(text); }
    /// A button under the text. A null action adds none.
    void addButton(QAction* action);

private:
    QLabel* m_text;
    QBoxLayout* m_buttons;
};

} // namespace tilewright
