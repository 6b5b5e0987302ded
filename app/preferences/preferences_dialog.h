#pragma once

#include "app/state/shell.h"
#include "app/widgets/form_dialog.h"

namespace tilewright {

/// Each choice is stored as it is made.
class PreferencesDialog : public FormDialog {
    Q_OBJECT

public:
    explicit PreferencesDialog(Shell& shell);

private:
    /// `store` gets the value of the entry chosen.
    void addChoice(const QString& label, const QList<std::pair<QString, QVariant>>& entries,
                   const QVariant& present, const std::function<void(const QVariant&)>& store);
};

} // namespace tilewright
