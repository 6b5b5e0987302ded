#include "app/files/prompt.h"

#include <QApplication>
#include <QPushButton>

namespace tilewright {

Prompt::Prompt(QWidget* parent, const QString& name, const QString& question, const QString& detail)
    : QMessageBox(parent) {
    setObjectName(name);
    setWindowTitle(QApplication::applicationDisplayName());
    setTextFormat(Qt::PlainText);
    // Qt guesses whether an informative text is markup, and a file's name must never be.
    setText(question + QStringLiteral("\n\n") + detail);
}

QAbstractButton* Prompt::addAnswer(const QString& name, const QString& text, ButtonRole role) {
    QPushButton* button = addButton(text, role);
    button->setObjectName(name);
    button->setToolTip(QString(text).remove(u'&'));
    if (!defaultButton())
        setDefaultButton(button);
    if (role == RejectRole)
        setEscapeButton(button);
    return button;
}

QString Prompt::ask() {
    exec();
    return clickedButton() ? clickedButton()->objectName() : QString();
}

} // namespace tilewright
