#pragma once

#include "app/window/map_tabs.h"

namespace tilewright {

/// Gives the keyboard back to the map after Enter in a field or list of the window, and after
/// Escape anywhere in it. Dialogs and menus keep their keys.
class KeyReturn : public QObject {
    Q_OBJECT

public:
    explicit KeyReturn(MapTabs& tabs);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool endsTyping(const QWidget& widget, int key) const;
    void focusCanvas();

    MapTabs& m_tabs;
};

} // namespace tilewright
