#include "core/io/json.h"

#include "core/base/tr.h"
#include "core/io/files.h"

#include <QtConcurrentRun>

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <unordered_map>

namespace tilewright {
namespace {

int lineAtOffset(QByteArrayView text, qsizetype offset) {
    return 1 +
           static_cast<int>(text.first(std::clamp<qsizetype>(offset, 0, text.size())).count('\n'));
}

/// Qt keeps the last of two members with one name, and does not say so.
class RepeatFinder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, RepeatFinder> {
public:
    RepeatFinder(QByteArrayView text, const QString& file)
        : m_text(text), m_stream(text.data(), text.size()), m_file(file) {}

    /// Other faults are left to Qt's parser.
    Result<void> check() {
        if (m_text.startsWith("\xef\xbb\xbf"))
            m_stream.src_ += 3;
        rapidjson::Reader().Parse<rapidjson::kParseIterativeFlag>(m_stream, *this);
        return m_outcome;
    }

    bool StartObject() {
        m_open.emplace_back();
        return m_open.size() <= deepestInQt;
    }
    bool EndObject(rapidjson::SizeType /*count*/) {
        m_open.pop_back();
        return true;
    }
    bool Key(const char* text, rapidjson::SizeType size, bool /*copy*/) {
        const auto offset = static_cast<qsizetype>(m_stream.Tell());
        Object& object = m_open.back();
        object.lastKey.assign(text, size);
        const auto [first, isNew] = object.offsets.try_emplace(object.lastKey, offset);
        if (isNew)
            return true;
        QStringList place;
        for (const Object& outer : m_open)
            place.append(QString::fromStdString(outer.lastKey));
        m_outcome =
            fail(ErrorCode::Malformed,
                 Tr::tr("“%1” is given twice, here and in line %2. Join the two or delete one.")
                     .arg(place.join(u'.'), QString::number(lineAtOffset(m_text, first->second))),
                 m_file, lineAtOffset(m_text, offset));
        return false;
    }

private:
    static constexpr std::size_t deepestInQt = 1024;

    struct Object {
        std::unordered_map<std::string, qsizetype> offsets;
        std::string lastKey;
    };

    QByteArrayView m_text;
    rapidjson::MemoryStream m_stream;
    const QString& m_file;
    std::vector<Object> m_open;
    Result<void> m_outcome;
};

} // namespace

Result<QJsonDocument> parseJson(const QByteArray& text, const QString& file) {
    const QFuture<Result<void>> checked = QtConcurrent::run([text, file]() -> Result<void> {
        TW_TRY(checkUtf8(text, file));
        return RepeatFinder(text, file).check();
    });
    QJsonParseError error{};
    QJsonDocument document = QJsonDocument::fromJson(text, &error);
    TW_TRY(checked.result());
    if (error.error != QJsonParseError::NoError)
        return syntaxFailure(text, error.offset, error.errorString(), file);
    return document;
}

tl::unexpected<Error> syntaxFailure(QByteArrayView text, qsizetype offset, const QString& cause,
                                    const QString& file) {
    const qsizetype newline = text.indexOf("\n<<<<<<< ");
    if (newline >= 0 || text.startsWith("<<<<<<< "))
        return fail(ErrorCode::Malformed,
                    Tr::tr("This line is a merge conflict marker. Resolve the conflict, then open "
                           "the file again."),
                    file, lineAtOffset(text, text.startsWith("<<<<<<< ") ? 0 : newline + 1));
    return fail(ErrorCode::Malformed, Tr::tr("The file is damaged or cut short: %1.").arg(cause),
                file, lineAtOffset(text, offset));
}

} // namespace tilewright
