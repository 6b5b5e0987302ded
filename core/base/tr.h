#pragma once

#include <QCoreApplication>

namespace tilewright {

/// The one translation context: every user-visible text is `Tr::tr("...")`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tilewright)
};

} // namespace tilewright
