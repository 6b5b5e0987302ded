#include "app/properties/fields/field.h"

#include <QKeyEvent>

namespace tilewright {
namespace {

class InputPasser : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* key =
            event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        const bool undoes =
            key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
        const bool scrolls =
            event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus();
        if (!undoes && !scrolls)
            return false;
        event->ignore();
        return true;
    }
};

} // namespace

void fitToPanel(QWidget* control) {
    control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    control->setMinimumWidth(48);
    control->setFixedHeight(control->fontMetrics().height() + 7);
    control->setFocusPolicy(Qt::StrongFocus);
    control->installEventFilter(new InputPasser(control));
}

} // namespace tilewright
