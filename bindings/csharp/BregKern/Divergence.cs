namespace BregKern;

/// <summary>A Bregman divergence: how far a matrix X is from a matrix Y.</summary>
public enum Divergence
{
    /// <summary>tr(X Y⁻¹) - log det(X Y⁻¹) - rank. Finite when the ranges are equal.</summary>
    LogDet = BK_LOGDET,

    /// <summary>tr(X log X - X log Y - X + Y). Finite when the range of X lies in that of Y.</summary>
    VonNeumann = BK_VON_NEUMANN,

    /// <summary>Half the squared Frobenius norm of X - Y.</summary>
    Frobenius = BK_FROBENIUS,
}

/// <summary>The values of the divergences, as in <c>Divergence.LogDet.Between(x, y)</c>.</summary>
public static class DivergenceExtensions
{
    /// <summary>Summed over the elements: Itakura-Saito, relative entropy, or half the squared distance.</summary>
    public static double Between(this Divergence divergence, ReadOnlySpan<double> x, ReadOnlySpan<double> y)
    {
        bk_vector_divergence(divergence, x.Length, x, Sized(y, x.Length), out double result);
        return result;
    }

    /// <summary>Of two symmetric matrices, which must be semidefinite except under Frobenius.</summary>
    public static double Between(this Divergence divergence, MatrixView x, MatrixView y)
    {
        bk_matrix_divergence(divergence, x, y, out double result);
        return result;
    }

    /// <summary>Of the kernels of two factors with equally many rows, in O(n r²).</summary>
    public static double Between(this Divergence divergence, Factor x, Factor y, KernelOptions? options = null)
    {
        bk_factor_divergence(divergence, NotNull(x).Handle, NotNull(y).Handle, options, out double result);
        return result;
    }
}
