#pragma once

#include "core/io/marshal/document.h"

#include <optional>

namespace tilewright::marshal {

/// Reads one file's values into a document.
class Reader {
public:
    Reader(Document& document, QByteArrayView bytes, QString file)
        : m_document(document), m_bytes(bytes), m_file(std::move(file)) {}

    [[nodiscard]] Result<Value*> read();

private:
    // After the first error these return zeros and nil, so callers need not check each step.
    char readByte();
    qint64 readNumber();
    qint64 readCount();
    QByteArray readBytes(qint64 count);
    Value* readLink(const std::vector<Value*>& earlier);
    Value* readSymbol();
    Value* readValue(bool numbered = true);
    void readContent(Value& value);
    void readPairs(std::vector<Value*>& into, bool symbolKeys);
    void refuse(ErrorCode code, const QString& message);
    void refuseAsDamaged();

    Document& m_document;
    QByteArrayView m_bytes;
    QString m_file;
    qsizetype m_at = 0;
    int m_depth = 0;
    qsizetype m_valueCount = 0;
    std::vector<Value*> m_symbols;
    std::vector<Value*> m_objects;
    std::optional<Error> m_error;
    Value m_nil;
};

} // namespace tilewright::marshal
