#pragma once

#include <QIODevice>

#include <algorithm>
#include <charconv>
#include <concepts>
#include <utility>
#include <vector>

namespace tilewright {

/// Text on its way to a file, gathered in blocks, for outputs too large to build in memory.
/// What remains is written on destruction.
class TextOutput {
public:
    explicit TextOutput(QIODevice& device) : m_device(device), m_block(blockSize) {}
    ~TextOutput() { flush(); }
    Q_DISABLE_COPY_MOVE(TextOutput)

    TextOutput& operator<<(QByteArrayView text) {
        if (text.size() > blockSize) {
            flush();
            m_device.write(text.data(), text.size());
        } else {
            m_used = std::ranges::copy(text, roomFor(text.size())).out - m_block.data();
        }
        return *this;
    }

    TextOutput& operator<<(char character) {
        *roomFor(1) = character;
        ++m_used;
        return *this;
    }

    template <std::integral Integer>
    TextOutput& operator<<(Integer number) {
        constexpr int longest = 20;
        char* const start = roomFor(longest);
        m_used += std::to_chars(start, start + longest, number).ptr - start;
        return *this;
    }

private:
    static constexpr qsizetype blockSize = 1 << 18;

    char* roomFor(qsizetype size) {
        if (m_used + size > blockSize)
            flush();
        return m_block.data() + m_used;
    }
    void flush() { m_device.write(m_block.data(), std::exchange(m_used, 0)); }

    QIODevice& m_device;
    std::vector<char> m_block;
    qsizetype m_used = 0;
};

/// Goes before each item of a list: nothing the first time, and then its text.
class Separator {
public:
    explicit Separator(QByteArrayView text) : m_text(text) {}
    QByteArrayView operator()() {
        return std::exchange(m_isFirst, false) ? QByteArrayView() : m_text;
    }

private:
    QByteArrayView m_text;
    bool m_isFirst = true;
};

} // namespace tilewright
