#include "app/cli/invocation.h"

#include "core/base/tr.h"

namespace tilewright {
namespace {

/// Empty unless every part is a whole number, small enough for two of them to be added.
QList<int> separatedIntegers(const QString& text, QChar separator) {
    constexpr int farthest = 1'000'000'000;
    QList<int> values;
    for (const QString& part : text.split(separator, Qt::KeepEmptyParts, Qt::CaseInsensitive)) {
        bool valid = false;
        const int value = part.toInt(&valid);
        if (!valid || value < -farthest || value > farthest)
            return {};
        values.append(value);
    }
    return values;
}

} // namespace

Result<std::optional<qint64>> Invocation::wideInteger(const QString& option, qint64 least,
                                                      qint64 most) {
    if (!has(option))
        return std::nullopt;
    bool valid = false;
    const qint64 value = text(option).toLongLong(&valid);
    if (valid && value >= least && value <= most)
        return value;
    return badValue(option, most == std::numeric_limits<int>::max()
                                ? Tr::tr("a whole number, %1 or more").arg(least)
                                : Tr::tr("a whole number from %1 to %2").arg(least).arg(most));
}

Result<std::optional<int>> Invocation::integer(const QString& option, int least, int most) {
    TW_ASSIGN(const auto value, wideInteger(option, least, most));
    return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

Result<std::optional<double>> Invocation::number(const QString& option, double least, double most) {
    if (!has(option))
        return std::nullopt;
    bool valid = false;
    const double value = text(option).toDouble(&valid);
    if (valid && value >= least && value <= most)
        return value;
    return badValue(option, Tr::tr("a number from %1 to %2").arg(least).arg(most));
}

Result<std::optional<CellPos>> Invocation::position(const QString& option) {
    if (!has(option))
        return std::nullopt;
    const QList<int> parts = separatedIntegers(text(option), u',');
    if (parts.size() == 2)
        return CellPos{parts[0], parts[1]};
    return badValue(option, Tr::tr("a column and a row, such as 4,7"));
}

Result<std::optional<CellRect>> Invocation::rectangle(const QString& option) {
    if (!has(option))
        return std::nullopt;
    const QList<int> parts = separatedIntegers(text(option), u',');
    if (parts.size() == 4 && parts[2] > 0 && parts[3] > 0)
        return CellRect{parts[0], parts[1], parts[2], parts[3]};
    return badValue(option, Tr::tr("X,Y,W,H with a width and height above 0, such as 2,3,10,6"));
}

Result<std::optional<CellSize>> Invocation::size(const QString& option) {
    if (!has(option))
        return std::nullopt;
    const QList<int> parts = separatedIntegers(text(option), u'x');
    if (parts.size() == 2 && parts[0] > 0 && parts[1] > 0)
        return CellSize{parts[0], parts[1]};
    return badValue(option, Tr::tr("a width and height above 0, such as 40x30"));
}

Result<std::optional<int>> Invocation::choice(const QString& option, const QStringList& choices) {
    if (!has(option))
        return std::nullopt;
    if (const qsizetype index = choices.indexOf(text(option).toLower()); index >= 0)
        return static_cast<int>(index);
    return badValue(option, Tr::tr("one of %1").arg(choices.join(", ")));
}

Result<void> Invocation::requireOneOf(const QStringList& options) {
    if (std::ranges::count_if(options, [this](const QString& name) { return has(name); }) == 1)
        return {};
    const QString message =
        options.size() == 1 ? Tr::tr("%1 is required.") : Tr::tr("Give exactly one of %1.");
    return misuse(message.arg("--" + options.join(", --")));
}

tl::unexpected<Error> Invocation::misuse(const QString& message) {
    m_misused = true;
    return fail(ErrorCode::InvalidArgument, message);
}

tl::unexpected<Error> Invocation::badValue(const QString& option, const QString& expected) {
    return misuse(Tr::tr("--%1 takes %2, not \"%3\".").arg(option, expected, text(option)));
}

} // namespace tilewright
