#pragma once

#include <QMessageBox>

namespace tilewright {

/// A question in plain text, whose answers are named buttons.
class Prompt : public QMessageBox {
public:
    Prompt(QWidget* parent, const QString& name, const QString& question, const QString& detail);

    /// `name` is the button's object name. The first answer added is the default.
    QAbstractButton* addAnswer(const QString& name, const QString& text, ButtonRole role);
    /// Waits for the user, and gives the name of the answer.
    QString ask();
};

} // namespace tilewright
