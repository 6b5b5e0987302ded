#pragma once

#include "core/art/layout_table.h"

#include <QComboBox>

namespace tilewright {

/// What people call the layout, container or own layout with this key.
QString layoutName(const QString& key, const QList<SheetLayout>& ownLayouts = {});

/// Its layout, or for an assembled one its family and how many tiles it has.
QString describeBlock(const SheetBlock& block);

/// Lists the layouts by family, then the containers. Each entry's data is its key.
class LayoutBox : public QComboBox {
    Q_OBJECT

public:
    LayoutBox();

    /// Adds an entry at the top unless the key is listed.
    void offer(const QString& key, const QString& name);
    QString key() const { return currentData().toString(); }
    void setKey(const QString& key) { setCurrentIndex(findData(key)); }
};

} // namespace tilewright
