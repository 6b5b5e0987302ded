#pragma once

#include "core/base/task.h"

#include <QHash>
#include <QJsonObject>
#include <QSet>

namespace tilewright::ldtk {

/// By an enum's uid and a value's former id, its new one.
using RenamedValues = QHash<std::pair<int, QString>, QString>;

/// What a change to a project's definitions means for its levels.
class DefinitionChange {
public:
    /// `others` are the levels that the change was not made in.
    DefinitionChange(QJsonObject stored, const QList<QJsonObject>& others, RenamedValues renamed);

    /// Applies the change between two drafts. What the other levels use is not removed, with a
    /// warning, and to change its type is refused.
    [[nodiscard]] Result<QJsonObject> apply(const QJsonObject& before, const QJsonObject& after,
                                            Task& task);
    /// After that: a level with the layers, fields, names and defaults of the new definitions.
    QJsonObject conformed(QJsonObject level) const;

private:
    void noteUses(const QJsonValue& level);
    void noteFieldUses(const QJsonValue& owner, const QJsonValue& definitions);
    bool isUsed(const QString& list, const QJsonValue& item, const QJsonValue& owner) const;
    [[nodiscard]] Result<void> checkTypes(const QJsonValue& was, const QJsonValue& now) const;
    void renameBiomes();

    QJsonObject conformedLayer(QJsonObject instance, const QJsonValue& definition,
                               const QJsonValue& level) const;
    QJsonArray conformedFields(const QJsonValue& instances, const QJsonValue& was,
                               const QJsonValue& now) const;
    QJsonValue withRenamedValues(const QJsonValue& json, int enumUid) const;

    const QJsonObject m_stored;
    const RenamedValues m_renamed;
    QJsonObject m_changed;
    QSet<int> m_usedUids;
    /// By the uid of their IntGrid layer or enum.
    QSet<std::pair<int, QString>> m_usedValues;
};

} // namespace tilewright::ldtk
