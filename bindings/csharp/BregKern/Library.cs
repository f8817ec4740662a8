namespace BregKern;

/// <summary>The native library as a whole.</summary>
public static class Library
{
    /// <summary>The native library's version.</summary>
    public static Version Version => Version.Parse(bk_version());

    /// <summary>The name that a status has in every language, such as "iteration_limit".</summary>
    public static string StatusName(SolveStatus status) => bk_status_name(status);

    /// <summary>Makes the native library's messages on this thread count rows from 0 (the default) or from 1.</summary>
    public static void CountMessagesFrom(int first) => bk_count_messages_from(first);
}
