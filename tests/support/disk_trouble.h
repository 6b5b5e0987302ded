#pragma once

#include <QFile>

#ifdef Q_OS_UNIX

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace tilewright {

/// While it lives, this process cannot make any file longer than `bytes`.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) : m_handler(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{bytes, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &m_before);
        std::signal(SIGXFSZ, m_handler);
    }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    void (*m_handler)(int);
    rlimit m_before{};
};

/// While it lives, this process cannot write to the folder. Root, whom permissions do not stop,
/// acts as an ordinary user meanwhile.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(QString path) : m_path(std::move(path)) {
        constexpr uid_t nobody = 65534;
        QFile::setPermissions(m_path, QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup |
                                          QFile::ExeGroup | QFile::ReadOther | QFile::ExeOther);
        if (m_user == 0 && seteuid(nobody) != 0)
            qFatal("Cannot act as an ordinary user");
    }
    ~ReadOnlyFolder() {
        if (seteuid(m_user) == 0)
            QFile::setPermissions(m_path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
    Q_DISABLE_COPY_MOVE(ReadOnlyFolder)

private:
    QString m_path;
    uid_t m_user = geteuid();
};

} // namespace tilewright

#endif
