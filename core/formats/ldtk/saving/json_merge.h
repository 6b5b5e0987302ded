#pragma once

#include <QJsonObject>

#include <functional>

namespace tilewright::ldtk {

/// Whether an item of `owner`'s list of this name stays though it was removed.
using StaysTest =
    std::function<bool(const QString& list, const QJsonValue& item, const QJsonValue& owner)>;

/// `stored` with the changes that lead from `before` to `after`. Those two are drafts, and need not
/// know all of its members and items.
QJsonObject withChanges(const QJsonObject& stored, const QJsonObject& before,
                        const QJsonObject& after, const StaysTest& stays = {});

/// The member that tells the items of a list of this name apart. Empty if they have none.
QString itemKeyOf(const QString& list);
/// The value of that member, as something to look up.
QString identityOf(const QJsonValue& item, const QString& key);

} // namespace tilewright::ldtk
