#pragma once

#include "app/state/workspace.h"

#include <QListWidget>

namespace tilewright {

/// A thumbnail for each sheet of the current map, after one for its stamps if it has any.
/// It shows only while there is a choice.
class SheetStrip : public QListWidget {
    Q_OBJECT

public:
    explicit SheetStrip(Workspace& workspace);

    /// Nothing for the stamps, or when the strip is empty.
    std::optional<SheetId> currentSheet() const;
    void chooseSheet(std::optional<SheetId> sheet);
    /// Follows the tileset, and stays on its sheet if it can. Returns whether anything changed.
    bool listSheets();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();

    Workspace& m_workspace;
    /// Each entry's text and sheet. The stamps have no sheet.
    QList<std::pair<QString, QVariant>> m_listed;
};

} // namespace tilewright
