namespace BregKern.Interop;

/// <summary>Class names, numbered for C in order of appearance. Null is unlabelled.</summary>
internal sealed class TextLabels
{
    private readonly Dictionary<string, long> numbers = new(StringComparer.Ordinal);
    private readonly List<string> names = [];

    public TextLabels(IEnumerable<string?> labels) => Numbers = NotNull(labels).Select(Number).ToArray();

    public long[] Numbers { get; }

    public string Name(long number) => names[(int)number];

    private long Number(string? name)
    {
        if (name is null)
        {
            return -1;
        }

        if (numbers.TryAdd(name, names.Count))
        {
            names.Add(name);
        }

        return numbers[name];
    }
}
