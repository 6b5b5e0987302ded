#include "core/formats/rpgmaker/event_text.h"

#include "core/base/tr.h"

#include <QJsonArray>

namespace tilewright::rpgmaker {
namespace {

constexpr int mostEventLines = 300;
constexpr int longestEventLine = 200;

QString quotedText(const QJsonValue& text) {
    return text.isString() ? u'“' + text.toString() + u'”' : QString();
}

QString describeTransfer(const QJsonValue& parameters) {
    if (parameters[0].toInt() != 0)
        return Tr::tr("Transfer to a place held in variables");
    return Tr::tr("Transfer to map %1 at %2,%3")
        .arg(parameters[1].toInt())
        .arg(parameters[2].toInt())
        .arg(parameters[3].toInt());
}

/// Empty for a command that only ends or continues another.
QString describeCommand(int code, const QJsonValue& parameters) {
    const QJsonValue first = parameters[0];
    const auto onOrOff = [](const QJsonValue& value) {
        return value.toInt() == 0 ? QStringLiteral(" = ON") : QStringLiteral(" = OFF");
    };
    switch (code) {
    case 0:
        return {};
    case 101: // XP keeps the first line here, and later makers the face.
        return parameters.toArray().size() == 1 ? quotedText(first) : QString();
    case 401:
    case 405:
        return quotedText(first);
    case 102:
        return Tr::tr("Choices: %1").arg(first.toVariant().toStringList().join(", "));
    case 402:
        return Tr::tr("When %1").arg(quotedText(parameters[1]));
    case 108:
    case 408:
        return "# " + first.toString();
    case 111:
        return Tr::tr("If…");
    case 411:
        return Tr::tr("Else");
    case 117:
        return Tr::tr("Common event %1").arg(first.toInt());
    case 121:
        return Tr::tr("Switch %1").arg(first.toInt()) + onOrOff(parameters[2]);
    case 122:
        return Tr::tr("Change variable %1").arg(first.toInt());
    case 123:
        return Tr::tr("Self switch %1").arg(first.toString()) + onOrOff(parameters[1]);
    case 201:
        return describeTransfer(parameters);
    case 241:
    case 245:
    case 249:
    case 250:
        return Tr::tr("Play %1").arg(quotedText(first[u"name"]));
    case 355:
    case 356:
    case 655:
        return "> " + first.toString();
    case 357:
        return "> " + first.toString() + u' ' + parameters[1].toString();
    default:
        return code < 400 ? Tr::tr("Command %1").arg(code) : QString();
    }
}

QString describePicture(const QJsonValue& page) {
    if (const int tile = tileOfPage(page); tile > 0)
        return Tr::tr("Shows tile %1").arg(tile);
    const QJsonValue name = page[u"image"].isObject() ? page[u"image"][u"characterName"]
                                                      : page[u"graphic"][u"character_name"];
    return name.toString().isEmpty() ? QString() : Tr::tr("Shows %1").arg(quotedText(name));
}

} // namespace

int tileOfPage(const QJsonValue& page) {
    return page[u"image"][u"tileId"].toInt(page[u"graphic"][u"tile_id"].toInt());
}

QString describeEvent(const QJsonObject& event) {
    const QStringList triggers{Tr::tr("Action button"), Tr::tr("Player touch"),
                               Tr::tr("Event touch"), Tr::tr("Autorun"), Tr::tr("Parallel")};
    QStringList lines;
    const auto add = [&lines](int depth, const QString& text) {
        if (!text.isEmpty())
            lines += QString(3 * qsizetype{depth}, u' ') + text.left(longestEventLine).simplified();
    };
    int number = 0;
    for (const QJsonValue page : event.value(u"pages").toArray()) {
        add(0, Tr::tr("Page %1: %2").arg(++number).arg(triggers.value(page[u"trigger"].toInt())));
        add(1, describePicture(page));
        for (const QJsonValue command : page[u"list"].toArray())
            add(1 + std::clamp(command[u"indent"].toInt(), 0, 8),
                describeCommand(command[u"code"].toInt(), command[u"parameters"]));
    }
    if (lines.size() > mostEventLines)
        lines = lines.first(mostEventLines) << QStringLiteral("…");
    return lines.join(u'\n');
}

} // namespace tilewright::rpgmaker
