#include "core/formats/ldtk/saving/json_text.h"

#include "core/formats/ldtk/saving/json_merge.h"

#include <QJsonDocument>

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

namespace tilewright::ldtk {
namespace {

/// The texts of what is in an array, or of an object's names and values in turn.
QList<QByteArrayView> partsOf(QByteArrayView container) {
    QList<QByteArrayView> parts;
    rapidjson::Reader reader;
    rapidjson::BaseReaderHandler<> ignoring;
    for (qsizetype at = 1; at < container.size() - 1;) {
        if (QByteArrayView(" \t\r\n,:").contains(container[at])) {
            ++at;
            continue;
        }
        rapidjson::MemoryStream stream(container.data() + at, container.size() - at);
        constexpr unsigned flags =
            rapidjson::kParseStopWhenDoneFlag | rapidjson::kParseNumbersAsStringsFlag;
        if (reader.Parse<flags>(stream, ignoring).IsError())
            return {};
        parts.append(container.sliced(at, static_cast<qsizetype>(stream.Tell())));
        at += parts.last().size();
    }
    return parts;
}

class JsonRewriter {
public:
    explicit JsonRewriter(const QByteArray& text)
        : m_newline(!text.trimmed().contains('\n') ? ""
                    : text.contains("\r\n")        ? "\r\n"
                                                   : "\n") {}

    QByteArray take() { return std::move(m_out); }

    void write(const QJsonValue& now, const QJsonValue& was, QByteArrayView text,
               const QString& name, int depth) {
        if (now == was)
            m_out += text;
        else if (!(now.isObject() && was.isObject() &&
                   rewrite(now.toObject(), was.toObject(), text, depth)) &&
                 !(now.isArray() && was.isArray() &&
                   rewrite(now.toArray(), was.toArray(), text, name, depth)))
            print(now, depth);
    }

private:
    /// Each is false, with nothing written, if the old text is of no use.
    bool rewrite(const QJsonObject& now, const QJsonObject& was, QByteArrayView text, int depth) {
        const QList<QByteArrayView> parts = partsOf(text);
        const QStringList names = was.keys();
        if (parts.isEmpty() || parts.size() != 2 * was.size() ||
            !std::ranges::all_of(names, [&](const QString& name) { return now.contains(name); }))
            return false;
        const char* copied = text.begin();
        for (qsizetype index = 0; index < parts.size(); index += 2) {
            const QString name =
                QJsonDocument::fromJson('[' + parts[index].toByteArray() + ']')[0].toString();
            m_out += QByteArrayView(std::exchange(copied, parts[index + 1].end()),
                                    parts[index + 1].begin());
            write(now[name], was[name], parts[index + 1], name, depth + 1);
        }
        for (const QString& name : now.keys()) {
            if (was.contains(name))
                continue;
            m_out += ',';
            startLine(depth + 1);
            printMember(name, now[name], depth + 1);
        }
        m_out += QByteArrayView(copied, text.end());
        return true;
    }

    bool rewrite(const QJsonArray& now, const QJsonArray& was, QByteArrayView text,
                 const QString& name, int depth) {
        const QString key = itemKeyOf(name);
        if (now.isEmpty() || (key.isEmpty() && now.size() != was.size()))
            return false;
        const QList<QByteArrayView> parts = partsOf(text);
        if (parts.size() != was.size())
            return false;
        if (now.size() == was.size()) {
            const char* copied = text.begin();
            for (qsizetype index = 0; index < parts.size(); ++index) {
                m_out +=
                    QByteArrayView(std::exchange(copied, parts[index].end()), parts[index].begin());
                write(now[index], was[index], parts[index], {}, depth + 1);
            }
            m_out += QByteArrayView(copied, text.end());
            return true;
        }
        QHash<QString, qsizetype> places;
        for (qsizetype index = 0; index < was.size(); ++index)
            places.insert(identityOf(was[index], key), index);
        printList(now, 1, depth, [&](const QJsonValue& item) {
            const qsizetype place = places.value(identityOf(item, key), -1);
            write(item, was.at(place), parts.value(place), {}, depth + 1);
        });
        return true;
    }

    void startLine(int depth) {
        if (!m_newline.isEmpty())
            m_out += m_newline + QByteArray(depth, '\t');
    }
    void space() { m_out += m_newline.isEmpty() ? "" : " "; }

    /// With `perLine` 0 it stays on the present line.
    template <typename PrintItem>
    void printList(const QJsonArray& items, int perLine, int depth, PrintItem printItem) {
        m_out += '[';
        for (qsizetype index = 0; index < items.size(); ++index) {
            m_out += index > 0 ? "," : "";
            if (perLine > 0 && index % perLine == 0)
                startLine(depth + 1);
            printItem(items[index]);
        }
        if (perLine > 0)
            startLine(depth);
        m_out += ']';
    }

    void printMember(const QString& name, const QJsonValue& value, int depth) {
        print(name, depth);
        m_out += ':';
        space();
        print(value, depth);
    }

    void printObject(const QJsonObject& object, int depth) {
        static const QStringList tileOrder{"px", "src", "f", "t", "d", "a"};
        const bool isTile = object.contains(u"src");
        const bool isOneLine = isTile || object.size() <= 2 || object.contains(u"w");
        QStringList names = object.keys();
        if (isTile)
            std::ranges::sort(names, {},
                              [](const QString& name) { return tileOrder.indexOf(name); });
        m_out += '{';
        for (qsizetype index = 0; index < names.size(); ++index) {
            m_out += index > 0 ? "," : "";
            isOneLine ? space() : startLine(depth + 1);
            printMember(names[index], object[names[index]], depth + 1);
        }
        isOneLine ? space() : startLine(depth);
        m_out += '}';
    }

    void print(const QJsonValue& value, int depth) {
        constexpr int numbersPerLine = 35;
        if (value.isObject()) {
            printObject(value.toObject(), depth);
        } else if (value.isArray()) {
            const QJsonArray items = value.toArray();
            const int perLine = items.at(0).isObject()          ? 1
                                : items.size() > numbersPerLine ? numbersPerLine
                                                                : 0;
            printList(items, perLine, depth,
                      [&](const QJsonValue& item) { print(item, depth + 1); });
        } else {
            m_out += QJsonDocument(QJsonArray{value})
                         .toJson(QJsonDocument::Compact)
                         .sliced(1)
                         .chopped(1);
        }
    }

    /// Empty in a minified file.
    QByteArray m_newline;
    QByteArray m_out;
};

} // namespace

QByteArray rewrittenText(const JsonFile& original, const QJsonObject& changed) {
    const QByteArray& text = original.text;
    const qsizetype start = text.indexOf('{');
    const qsizetype end = text.lastIndexOf('}') + 1;
    JsonRewriter rewriter(text);
    rewriter.write(changed, original.json, QByteArrayView(text).first(end).sliced(start), {}, 0);
    return text.first(start) + rewriter.take() + text.sliced(end);
}

} // namespace tilewright::ldtk
